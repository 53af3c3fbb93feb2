/**
 * Makes a function that brings a page up to date. One question is out at a time, and an answer that
 * a later call has overtaken is dropped, so it never overwrites newer typing.
 */
export function refresher<Answer>(
  ask: () => Promise<Answer>,
  draw: (answer: Answer) => void,
  fail: (error: unknown) => void,
): () => Promise<void> {
  let calls = 0;
  let running: Promise<void> | undefined;

  const catchUp = async () => {
    for (let asked = 0; asked !== calls;) {
      asked = calls;
      try {
        const answer = await ask();
        if (asked === calls) {
          draw(answer);
        }
      } catch (error) {
        fail(error);
      }
    }
    running = undefined;
  };
  return () => {
    calls++;
    return (running ??= catchUp());
  };
}
