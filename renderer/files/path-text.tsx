import { Fragment } from 'react';
import { baseName, folderOf } from '#shared/markdown/file-kinds';
import './path-text.css';

/** A path that wraps between its folders, and inside a name only if that is wider than the line. */
export function Breakable({ path }: { readonly path: string }) {
  return path.split(/(?<=\/)/).map((part, index) => (
    <Fragment key={index}>
      {part}
      <wbr />
    </Fragment>
  ));
}

/** A whole path, with its folders muted. It wraps and is never cut. */
export function PathText({ path }: { readonly path: string }) {
  return (
    <span className="path-text">
      {folderOf(path) && (
        <span className="muted">
          <Breakable path={`${folderOf(path)}/`} />
        </span>
      )}
      <Breakable path={baseName(path)} />
    </span>
  );
}
