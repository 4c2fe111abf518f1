import type { Parent, Root } from 'mdast';
import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { markQuote } from './mark-quote';

/** The parser takes quadratic time on long runs of brackets or stars, and a deep nest overflows its stack. */
function isTooCostly(text: string): boolean {
  if (text.length > 100_000 || /^[ \t>*+\-\d.)]{200}/m.test(text)) return true;
  return text
    .split(/\n[ \t\r]*\n/)
    .some((block) => block.length > 3000 && block.replace(/[^[\]*_~<@]/g, '').length > 1500);
}

/** One line of words with no mark or address, as most entries are. Parsing would change nothing, and is most of a row's cost. */
const isPlain = (text: string) =>
  /^\p{L}[\p{L}\p{N} .,;:?!'"’“”()/%=+–—-]*$/u.test(text) && !/www\.|:\/\/| $/i.test(text);

/** A memory's headings must not join the screen's outline. */
const Heading = ({ children }: { children?: ReactNode }) => <p className="markdown-heading">{children}</p>;

const blocks: Components = {
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, Heading])),
  a: ({ href = '', children }) =>
    /^https?:\/\//i.test(href) ? (
      <a href={href} title={href} target="_blank" rel="noreferrer noopener">
        {children}
      </a>
    ) : (
      <span title={href}>{children}</span>
    ),
  img: ({ alt, src }) => <span className="muted">[image: {alt || src}]</span>,
  input: ({ checked }) => <span>{checked ? '☑' : '☐'}</span>,
};

const phrases: Components = { ...blocks, a: ({ children }) => <span>{children}</span> };
const PHRASE_ELEMENTS = ['a', 'code', 'del', 'em', 'img', 'mark', 'strong'];

/** A link definition draws nothing, which makes it a place to hide words. Here it is shown as written. */
function showDefinitions() {
  return (tree: Root, source: unknown) => {
    const visit = (parent: Parent): void =>
      parent.children.forEach((node, index) => {
        if ('children' in node) visit(node);
        if (node.type !== 'definition') return;
        const value = String(source).slice(node.position!.start.offset, node.position!.end.offset);
        parent.children[index] = { type: 'paragraph', children: [{ type: 'text', value }] };
      });
    visit(tree);
  };
}

const pluginsFor = (quote = '') => [remarkGfm, showDefinitions, () => markQuote(quote)];

interface TextProps {
  readonly text: string;
  /** A part of `text` to highlight. */
  readonly quote?: string;
}

/** Untrusted text, in the serif face: HTML is shown as text, images are named and not fetched, and only web links work. */
export const Markdown = memo(function Markdown({ text, quote, className = '' }: TextProps & { className?: string }) {
  if (isTooCostly(text)) return <div className={`prose markdown-source ${className}`}>{text}</div>;
  return (
    <div className={`prose markdown ${className}`}>
      {!quote && isPlain(text) ? (
        <p>{text}</p>
      ) : (
        <ReactMarkdown remarkPlugins={pluginsFor(quote)} components={blocks}>
          {text}
        </ReactMarkdown>
      )}
    </div>
  );
});

/** The same for a row or a button: one run of text in the font around it, with no blocks and no live links. */
export const InlineMarkdown = memo(function InlineMarkdown({ text, quote }: TextProps) {
  if (isTooCostly(text)) return <span>{text}</span>;
  if (!quote && isPlain(text)) return <span className="markdown">{text}</span>;
  return (
    <span className="markdown">
      <ReactMarkdown
        remarkPlugins={pluginsFor(quote)}
        components={phrases}
        allowedElements={PHRASE_ELEMENTS}
        unwrapDisallowed
      >
        {text}
      </ReactMarkdown>
    </span>
  );
});
