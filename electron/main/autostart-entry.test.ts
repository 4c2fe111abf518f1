import { expect, test } from 'vitest';
import { autostartEntry } from './autostart-entry';

test('a path with spaces, quotes and field codes stays one word', () => {
  expect(autostartEntry(['/opt/My "100%" $app', '--hidden'])).toContain(
    String.raw`Exec="/opt/My \\"100%%\\" \\$app" "--hidden"`,
  );
});
