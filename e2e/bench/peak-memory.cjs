// Load with `node -r`. Writes the process's peak resident size, in kilobytes, to the file PEAK_FILE.
const fs = require('node:fs');

// On Linux `maxRSS` starts at the size of the parent, which would hide any smaller peak.
const peak = () =>
  process.platform === 'linux'
    ? fs.readFileSync('/proc/self/status', 'utf8').match(/VmHWM:\s*(\d+)/)[1]
    : String(process.resourceUsage().maxRSS);

process.on('exit', () => fs.writeFileSync(process.env.PEAK_FILE, peak()));
delete process.env.NODE_OPTIONS;
