// Pictures of any screens in both themes, for looking at one's work:
//   npm run shot -- garden 'review?item=…' [--repo DIR] [--home DIR] [--width 900] [--do press:j --do click:Approve]
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { buildIfNeeded } from '../../electron/launch/checkout.mjs';
import { createHome } from '../harness/home';
import { go } from '../harness/page';
import { capture, perform, withApp } from './camera';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    repo: { type: 'string' },
    home: { type: 'string' },
    width: { type: 'string', default: '1440' },
    out: { type: 'string', default: 'screenshots' },
    do: { type: 'string', multiple: true, default: [] },
  },
});

buildIfNeeded();
const home = createHome();
try {
  if (values.home) fs.cpSync(values.home, home.folder, { recursive: true, verbatimSymlinks: true });
  if (values.repo) home.env.COPPICE_REPO = path.resolve(values.repo);
  if (!values.repo && !values.home) await home.demo();
  await withApp(home, Number(values.width), async (page) => {
    for (const route of positionals) {
      await go(page, route);
      for (const step of values.do) await perform(page, step);
      for (const theme of ['light', 'dark'] as const) {
        await capture(page, theme, path.join(values.out, `${route.split('?')[0]}-${theme}.png`));
      }
    }
  });
} finally {
  home.remove();
}
