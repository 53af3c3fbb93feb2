@echo off
rem Finds Java 17 or newer and runs cronls. The jar itself keeps the class archives up to date.
setlocal EnableExtensions DisableDelayedExpansion
set "lib=%~dp0..\lib"
set "found="
set "tooOld="
set "role=-commands"
for %%s in ("" "--stdio" "--clientProcessId") do if "%~1"==%%s set "role="

if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
if defined JAVA_HOME call :consider
if defined found goto run
for %%j in (java.exe) do set "java=%%~$PATH:j"
call :consider
if defined found goto run

>&2 echo cronls needs Java 17 or newer, and found none in JAVA_HOME or on the PATH.%tooOld%
>&2 echo Install one from https://adoptium.net, or point JAVA_HOME at one.
exit /b 2

:run
set "share="
if exist "%archive%" set share="-XX:SharedArchiveFile=%archive%"
"%java%" "@%lib%\cronls.options" %share% "-Dcronls.archive=%serverArchive%" "-Xbootclasspath/a:%lib%\cronls.jar" -cp "%lib%\cronls.jar" dev.cronls.Main %*
exit /b %ERRORLEVEL%

rem Sets found if the Java in the variable java will do. An archive shows that it has run cronls.
:consider
if not exist "%java%" exit /b
set "archive="
set "serverArchive="
if defined LOCALAPPDATA for %%j in ("%java%") do (
  set "archive=%LOCALAPPDATA%\cronls%%~pjclasses%role%.jsa"
  set "serverArchive=%LOCALAPPDATA%\cronls%%~pjclasses.jsa"
)
if exist "%archive%" set "found=1" & exit /b
set "version="
for /f "tokens=2,3" %%a in ('call "%java%" -version 2^>^&1 ^<nul') do if "%%a"=="version" set "version=%%~b"
if not defined version exit /b
for /f "delims=.-+" %%m in ("%version%") do if %%m GEQ 17 set "found=1"
if not defined found set "tooOld=%tooOld% Java %version% is too old."
exit /b
