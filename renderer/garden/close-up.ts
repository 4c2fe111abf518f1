import { deferred } from '../ui/deferred';

/** All that shows an entry's words or acts on it. With the Markdown parser it is most of the garden's code, so it follows the first picture. */
export const closeUp = deferred(() => import('./close-up-code'));

export const EntryPanel = closeUp.component((code) => code.EntryPanel);
export const FileBudget = closeUp.component((code) => code.FileBudget);
export const GardenList = closeUp.component((code) => code.GardenList);
export const PlantView = closeUp.component((code) => code.PlantView);
export const ProjectEntryPanel = closeUp.component((code) => code.ProjectEntryPanel);
export const LeafCard = closeUp.component((code) => code.LeafCard, null);
export const MoveDialog = closeUp.component((code) => code.MoveDialog, null);
export const PruneDialog = closeUp.component((code) => code.PruneDialog, null);
export const RoleSection = closeUp.component((code) => code.RoleSection, null);
export const SuggestedMoves = closeUp.component((code) => code.SuggestedMoves);
