import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { readCommit } from '#core/storage/git/commits';
import { filedUnder } from '#core/model/records/open';
import { changesBetween } from './changes';
import { loadCommits } from './commits';
import { factsOf, type Listed, type Lister } from './listed';

export const listPlainCommits: Lister = async (loaded) => {
  const { memory } = loaded.snapshot;
  const slugFor = filedUnder(loaded);
  return (await loadCommits(loaded)).flatMap(({ id, parent, plain }): Listed[] => {
    if (!plain) return [];
    const read = async () => {
      const { author, message } = await readCommit(memory.objects, id);
      const { changes } = await changesBetween(loaded.snapshot, parent, id);
      return {
        facts: factsOf({ Author: author.name }),
        text: maskSecretShapes(message.trim().slice(plain.title.length).trim()),
        changes,
      };
    };
    return [
      {
        item: {
          ...plain,
          id,
          kind: 'commit',
          source: id,
          status: null,
          project: slugFor(plain.project),
          machine: null,
        },
        read,
      },
    ];
  });
};
