// Preloaded into a measured program: writes its peak memory, in kilobytes, to descriptor 3.
if (process.getBuiltinModule('node:worker_threads').isMainThread) {
  process.on('exit', () => process.getBuiltinModule('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));
}
