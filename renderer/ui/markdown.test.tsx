import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { InlineMarkdown, Markdown } from './markdown';

const draw = (text, View = Markdown) => renderToStaticMarkup(<View text={text} />);

test.each([Markdown, InlineMarkdown])('HTML and comments are shown as text, and images are only named', (View) => {
  const html = draw('A <b>tag</b> <!-- aside --> ![chart](https://example.com/a.png)\n\n<script>run()</script>', View);
  expect(html).not.toMatch(/<(b|img|script|link|!--)[ >]/);
  for (const shown of ['&lt;b&gt;', '&lt;!-- aside --&gt;', '[image: chart]', '&lt;script&gt;'])
    expect(html).toContain(shown);
});

test.each([Markdown, InlineMarkdown])('plain words are drawn as the parser would draw them', (View) => {
  const pieces = [...'aé1 .,;:?!\'"’()/%=+—-', 'www.', 'http://', 'b.org', '*', '&amp;'];
  const texts = fc
    .sample(fc.array(fc.constantFrom(...pieces)), { seed: 1, numRuns: 50 })
    .map((some) => `A${some.join('')}`);
  // A quote always goes through the parser, and one that is not there marks nothing.
  for (const text of [...texts, 'See www.b.org', 'See http://b.org', 'End '])
    expect(draw(text, View)).toBe(renderToStaticMarkup(<View text={text} quote="elsewhere" />));
});

test('only web links are live', () => {
  const html = draw('[a](https://example.com) [b](javascript:run()) [c](#/settings) [d](file:///notes.md)');
  expect(html.match(/href="[^"]*"/g)).toEqual(['href="https://example.com"']);
});

test('text that Markdown would swallow is still shown', () => {
  expect(draw('[//]: # (keep this quiet)')).toContain('keep this quiet');
});

test.each(['[', '*a', '> ', '- ', '![[', '`a``'])('a 130,000-character line of %s is shown whole', (piece) => {
  expect(draw(piece.repeat(130_000 / piece.length)).length).toBeGreaterThan(129_000);
});

test.each([
  ['A note says no.', 'no', 'A note says <mark>no</mark>.'],
  ['Was **all done** today', 'done** to', 'Was <strong>all <mark>done</mark></strong><mark> to</mark>day'],
  ['See `old.md` first', 'old.md', 'See <mark><code>old.md</code></mark> first'],
  ['Nothing here', 'elsewhere', 'Nothing here'],
])('highlights the quote in %s', (text, quote, html) => {
  expect(renderToStaticMarkup(<Markdown text={text} quote={quote} />)).toContain(`<p>${html}</p>`);
});
