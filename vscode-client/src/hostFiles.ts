// By name, because a file's language depends on which other extensions are installed.
const NAMES = [
  "*.{yaml,yml,json,jsonc,json5,toml,tf,tfvars,tofu,hcl,properties,timer}",
  "*.{java,kt,kts,groovy,js,mjs,cjs,jsx,ts,mts,cts,tsx,py,rb,go,cs,php,rs,scala}",
  "*.timer.d/*.conf",
  "*[Jj]enkinsfile*",
];
const TEMPLATE_SUFFIX = ".{j2,jinja,jinja2,tpl,tmpl,tftpl,gotmpl,erb,in}";

export const HOST_FILES = NAMES.flatMap((name) => [`**/${name}`, `**/${name}${TEMPLATE_SUFFIX}`]);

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
