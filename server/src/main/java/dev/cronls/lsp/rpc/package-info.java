/** JSON-RPC over a pair of streams: framing, envelopes and parameters. Knows nothing of cron. */
@NullMarked
package dev.cronls.lsp.rpc;

import org.jspecify.annotations.NullMarked;
