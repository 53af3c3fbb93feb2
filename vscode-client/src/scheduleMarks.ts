const MARKS = [
  /(?<![a-z])cron|Cron|CRON/, // But not "acronym". Covers "cronls:" directives too.
  /OnCalendar|pollSCM/,
  /[Ss]chedule_?[Ee]xpression/,
  /\brate\(\d|\bat\(\d{4}-/,
  /[Ss]chedules["']?[ \t]*[:=]/,
  /[Ss]chedule["']?[ \t]*[:=][ \t]*["']?[\d*@]/,
  /[\d*] (\* [*?]|\? \*)/, // The look of most expressions, under any key.
];

/** A quick guess that errs towards yes. Only the server knows where the schedules are. */
export function mentionsSchedule(text: string): boolean {
  return MARKS.some((mark) => mark.test(text));
}
