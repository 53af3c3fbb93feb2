-- cronls for Neovim 0.7 and newer.
--
-- Try it with `nvim -u cronls.lua FILE`, or copy it to ~/.config/nvim/plugin/. Both keys are optional:
--
--   vim.g.cronls = { cmd = { '/opt/cronls/bin/cronls' }, settings = { dialect = 'debian' } }

local CRONTAB_PATHS = {
  '/crontab$', '%.cron$', '%.crontab$', '/crontabs%.%d+$',
  '/cron%.d/[^/]+$', '/crontabs/[^/.]+$', '/spool/cron/[^/]+$', '/cron/tabs/[^/]+$', '/at/tabs/[^/]+$',
}
local HOST_FILES = {
  '*.{yaml,yml,json,jsonc,json5,toml,tf,tfvars,tofu,hcl,properties,timer}', '*/*.timer.d/*.conf',
  '*.{java,kt,kts,groovy,js,mjs,cjs,jsx,ts,mts,cts,tsx,py,rb,go,cs,php,rs,scala}', '*[Jj]enkinsfile*',
}
local TEMPLATE_SUFFIXES = {
  'j2', 'jinja', 'jinja2', 'erb', 'tmpl', 'tpl', 'tftpl', 'gotmpl', 'template', 'in', 'example', 'sample', 'dist',
}
-- A quick guess that errs towards yes, so that Java starts only where it may be of use.
local SCHEDULE_MARK = [=[\C\v\l@1<!cron|Cron|CRON|OnCalendar|pollSCM|[Ss]chedule_?[Ee]xpression]=]
  .. [=[|<rate\(\d|<at\(\d{4}-|[Ss]chedules["']?\s*[:=]|[Ss]chedule["']?\s*[:=]\s*["']?[0-9*@]]=]
  .. [=[|[0-9*] (\* [*?]|\? \*)]=]

local has_0_11 = vim.fn.has('nvim-0.11') == 1
-- With no configuration of the user's to respect, everything is turned on.
local unconfigured = vim.env.MYVIMRC == nil
local bundled = vim.fn.fnamemodify(debug.getinfo(1, 'S').source:sub(2), ':p:h:h') .. '/bin/cronls'
local client_id

local function command()
  for _, candidate in ipairs({ 'cronls', bundled }) do
    if vim.fn.executable(candidate) == 1 then
      return { vim.fn.exepath(candidate) }
    end
  end
end

local function map_if_free(buffer, keys, action)
  vim.api.nvim_buf_call(buffer, function()
    if vim.fn.maparg(keys, 'n') == '' then
      vim.keymap.set('n', keys, action, { buffer = buffer })
    end
  end)
end

local function on_attach(_, buffer)
  -- Hints and keys belong to the whole buffer, which in a host file is shared with other servers.
  if vim.bo[buffer].filetype ~= 'crontab' and not unconfigured then
    return
  end
  if has_0_11 then
    vim.lsp.inlay_hint.enable(true, { bufnr = buffer })
  else
    map_if_free(buffer, 'K', vim.lsp.buf.hover)
    map_if_free(buffer, 'gra', vim.lsp.buf.code_action)
  end
  if vim.bo[buffer].omnifunc == '' then
    vim.bo[buffer].omnifunc = 'v:lua.vim.lsp.omnifunc'
  end
end

-- Neovim would only point to its log. The launcher says the same again, such as that Java is missing.
local function explain_failure(cmd)
  local said = vim.fn.system(vim.list_extend(vim.deepcopy(cmd), { '--version' }))
  if vim.v.shell_error ~= 0 then
    vim.notify_once(vim.trim(said), vim.log.levels.ERROR)
  end
end

local function start()
  local options = vim.g.cronls or {}
  local cmd = options.cmd or command()
  if not cmd then
    vim.notify_once('cronls is not on the PATH. Install it, or set vim.g.cronls.cmd.', vim.log.levels.WARN)
    return nil
  end
  local settings = next(options.settings or {}) and options.settings or vim.empty_dict()
  local config = {
    name = 'cronls',
    cmd = cmd,
    init_options = settings,
    settings = { cronls = settings },
    on_attach = on_attach,
    on_exit = function(status)
      client_id = nil
      if status ~= 0 then
        vim.schedule(function()
          explain_failure(cmd)
        end)
      end
    end,
  }
  if has_0_11 then
    return vim.lsp.start(config, { attach = false })
  end
  return vim.lsp.start_client(config)
end

local function attach(buffer)
  if vim.bo[buffer].buftype == '' and vim.api.nvim_buf_get_name(buffer) ~= '' then
    client_id = client_id or start()
    if client_id then
      vim.lsp.buf_attach_client(buffer, client_id)
    end
  end
end

local function is_attached(buffer)
  return client_id ~= nil and vim.lsp.buf_is_attached(buffer, client_id)
end

local function is_crontab(path)
  local stem, suffix = path:match('^(.*)%.(%w+)$')
  path = (vim.tbl_contains(TEMPLATE_SUFFIXES, suffix) and stem or path):gsub('\\', '/')
  for _, pattern in ipairs(CRONTAB_PATHS) do
    if path:find(pattern) then
      return not path:find('%.md$')
    end
  end
  return false
end

local function readable(run)
  local year, month, day, time, offset = run:match('^(%d+)%-(%d+)%-(%d+)T([%d:]+)(.*)')
  local weekday = os.date('%a', os.time({ year = year, month = month, day = day }))
  return ('%s %s-%s-%s %s %s'):format(weekday, year, month, day, time, offset == 'Z' and 'UTC' or offset)
end

local function show_next_runs(failure, answer)
  if failure or not answer then
    return vim.notify(failure and failure.message or 'There is no schedule at the cursor.', vim.log.levels.WARN)
  end
  local lines = { answer.description or (answer.expression:gsub('\n', ' ')), answer.dialect .. ', ' .. answer.timeZone, '' }
  vim.list_extend(lines, #answer.runs > 0 and vim.tbl_map(readable, answer.runs) or { 'No runs to list' })
  for _, problem in ipairs(answer.problems) do
    table.insert(lines, problem.severity .. ': ' .. problem.message:gsub('\n', ' '))
  end
  local window = { border = 'rounded', max_width = 80 }
  local _, popup = vim.lsp.util.open_floating_preview(lines, '', window)
  vim.wo[popup].linebreak = true
end

vim.api.nvim_create_user_command('CronNextRuns', function(call)
  local buffer = vim.api.nvim_get_current_buf()
  if not is_attached(buffer) then
    local stopped = vim.bo.filetype == 'crontab' and { message = 'cronls is not running in this buffer.' }
    return show_next_runs(stopped, nil)
  end
  local client = vim.lsp.get_client_by_id(client_id)
  local params = vim.lsp.util.make_position_params(0, 'utf-16')
  params.count = 10
  params.displayTimeZone = call.args ~= '' and call.args or nil
  if has_0_11 then
    client:request('cron/nextRuns', params, show_next_runs, buffer)
  else
    client.request('cron/nextRuns', params, show_next_runs, buffer)
  end
end, { nargs = '?', desc = 'List the next runs of the schedule at the cursor, in its own zone or a given one' })

local group = vim.api.nvim_create_augroup('cronls', {})

-- A callback that returns true is deleted, so these return nothing.
vim.api.nvim_create_autocmd({ 'BufReadPost', 'BufNewFile' }, {
  group = group,
  nested = true,
  callback = function(event)
    if is_crontab(vim.api.nvim_buf_get_name(event.buf)) then
      vim.bo[event.buf].filetype = 'crontab'
    end
  end,
})

vim.api.nvim_create_autocmd('FileType', {
  group = group,
  pattern = 'crontab',
  callback = function(event)
    vim.bo[event.buf].commentstring = '# %s'
    vim.bo[event.buf].backupcopy = 'yes' -- Some `crontab -e` refuse a file that was replaced.
    attach(event.buf)
  end,
})

vim.api.nvim_create_autocmd({ 'BufWinEnter', 'BufWritePost', 'InsertLeave' }, {
  group = group,
  pattern = vim.tbl_map(function(name)
    return name .. '{,.' .. table.concat(TEMPLATE_SUFFIXES, ',.') .. '}'
  end, HOST_FILES),
  callback = function(event)
    if not is_attached(event.buf) and vim.fn.search(SCHEDULE_MARK, 'cnw') > 0 then
      attach(event.buf)
    end
  end,
})

if unconfigured then
  vim.diagnostic.config({ virtual_text = true, severity_sort = true })
end
