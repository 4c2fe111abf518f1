// Load with `node -r`. Writes the process's peak resident size, in kilobytes, to the file PEAK_FILE.
process.on('exit', () =>
  require('node:fs').writeFileSync(process.env.PEAK_FILE, String(process.resourceUsage().maxRSS)),
);
delete process.env.NODE_OPTIONS;
