import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { follow } from "../src/panels/anchor";
import { refresher } from "../src/panels/webview/refresher";

describe("an anchor", () => {
  const edit = (rangeOffset: number, rangeLength: number, text = "") => ({
    rangeOffset,
    rangeLength,
    text,
  });

  it("moves with the text before it", () => {
    assert.equal(follow(10, [edit(10, 0, "new\n")]), 14);
    assert.equal(follow(10, [edit(20, 5), edit(4, 6, "a")]), 5);
  });

  it("is lost with its character, rather than passed to the next line", () => {
    assert.equal(follow(10, [edit(10, 20)]), undefined);
  });
});

describe("a refresher", () => {
  it("draws only the answer to the latest typing", async () => {
    let typed = "1";
    const asked: string[] = [];
    const drawn: string[] = [];
    const ask = () => {
      asked.push(typed);
      return Promise.resolve(typed);
    };
    const refresh = refresher(ask, (answer) => drawn.push(answer), assert.ifError);
    void refresh();
    typed = "12";
    void refresh();
    typed = "123";
    await refresh();
    assert.deepEqual({ asked, drawn }, { asked: ["1", "123"], drawn: ["123"] });
  });
});
