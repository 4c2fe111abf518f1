import { isOwnFile } from '#shared/format/paths';
import { folderOf, skillOf } from '#shared/markdown/file-kinds';
import { useQuery } from '../client/query';
import { VerdictButton } from '../ui/verdict-guard';
import type { GiveVerdict } from './use-open-item';

/** The one folder that holds all these files, if a policy can be set on it. */
function commonFolder(files: readonly string[]): string | null {
  const folders = new Set(files.map((file) => skillOf(file) ?? folderOf(file)));
  const [folder] = folders;
  return folders.size === 1 && folder && !isOwnFile(folder) ? folder : null;
}

export function FolderPolicy({
  files,
  giveVerdict,
}: {
  readonly files: readonly string[];
  readonly giveVerdict: GiveVerdict;
}) {
  const policies = useQuery('review.policies', {}).data;
  const folder = commonFolder(files);
  if (!folder || !policies) return null;
  if (policies.some((accepted) => `${folder}/`.startsWith(`${accepted}/`))) {
    return <span>Changes in {folder}/ are accepted and listed, unless they have a warning.</span>;
  }
  return (
    <VerdictButton
      size="small"

      title="Changes there with no warning are committed at once and shown in the digest, where they can be undone"
      onClick={() => giveVerdict('review.setPolicy', { folder, policy: 'accept' })}
    >
      Always accept and list {folder}/
    </VerdictButton>
  );
}
