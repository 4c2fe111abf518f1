// Load with `node -r`. Kills the process just before its Nth change to the disk, N being KILL_AT_WRITE.
const fs = require('node:fs');

let left = Number(process.env.KILL_AT_WRITE);
for (const name of ['renameSync', 'linkSync', 'symlinkSync', 'unlinkSync', 'appendFileSync']) {
  const real = fs[name];
  fs[name] = (...parameters) => {
    if (--left === 0) process.kill(process.pid, 'SIGKILL');
    return real(...parameters);
  };
}
