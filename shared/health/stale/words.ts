import { anyOf, finderOf } from '../phrases';

/**
 * The words by which work history shows, in English and then in French, Spanish, Portuguese, German, Russian, Chinese,
 * Japanese and Korean. None of them names a product or a subject, so they hold for any memory.
 */

/** An entry with one of these teaches or orders something, whatever else it tells. */
export const LASTING = finderOf(`
  always, never(?! \\w+[^e]ed\\b), must, should, don't, do not, avoid, prefers?, lesson, learned, learnings, key learning, rule, gotcha, beware, because, so that
  important, remember, make sure, insight, takeaway, rationale, decided, chose, workaround
  toujours, jamais, doit, il faut, règle, leçons?, parce que, siempre, nunca, debe, regla, lección, porque, sempre, deve, regra, lição
  immer, niemals, nie, muss, regel, weil, всегда, никогда, нельзя, нужно, правило, урок, потому что
  必须, 不要, 禁止, 务必, 始终, 教训, 注意, 因为, 必ず, しないこと, 教訓, 항상, 반드시, 금지, 교훈`);

/** What stands under such a heading is meant to last, even below a heading that speaks of finished work. */
export const LASTING_TITLE = finderOf(`
  lessons?, learn(?:ed|ings?), insights?, takeaways?, gotchas?, pitfalls?, patterns, conventions?, principles?, rules?, guidelines?
  preferences?, decisions?, architecture, constraints?, how to, checklist, criteria, definition, template, examples?, format, workflow
  leçons?, règles?, décisions?, lecciones, reglas, decisiones, lições, regras, decisões, erkenntnisse, regeln, entscheidungen
  уроки, правила, решения, 教训, 经验, 规则, 规范, 约定, 决策, 偏好, 架构, 教訓, 学び, ルール, 方針, 決定, 교훈, 규칙, 결정`);

export const WORK_VERB = anyOf(`
  added, fixed, removed, deleted, refactored, implemented, created, updated, shipped, merged, deployed, migrated, renamed, moved
  upgraded, bumped, completed, finished, resolved, integrated, wrote, rewrote, built, replaced, released, introduced, extracted
  cleaned up, improved, enhanced, corrected, reverted, published, configured, installed, launched, converted, simplified, ran
  ajouté, ajout d[eu], corrigé, supprimé, implémenté, mis à jour, créé, déployé, migré
  añadido, agregado, corregido, eliminado, implementado, actualizado, creado, se (?:añadió|agregó|corrigió|eliminó|implementó|actualizó|creó)
  adicionado, corrigido, removido, atualizado, criado
  добавлен[аоы]?, добавил[аи]?, исправлен[аоы]?, исправил[аи]?, удал[её]н[аоы]?, реализован[аоы]?, обновл[её]н[аоы]?, создан[аоы]?
  新增了, 添加了, 修复了, 删除了, 实现了, 完成了, 更新了, 重构了, 优化了, 已(?:添加|修复|删除|实现|完成|更新|部署)`);

/** Some languages close the sentence with its verb. */
export const CLOSING_WORK_VERB = anyOf(`
  hinzugefügt, behoben, implementiert, aktualisiert, erstellt, umgebaut
  追加した, 修正した, 削除した, 実装した, 更新した, 追加しました, 修正しました, 実装しました, 추가함, 수정함, 구현함, 추가했다, 수정했다`);

export const LOG_TITLE = finderOf(`
  recent(?:ly)?(?! files), latest (?:changes|updates|work|session), change ?log(?! \\p{L}), (?:work|session|activity|progress|update|run|dev) (?:log|history)
  session (?:summary|summaries), last session, what (?:was|we|i) (?:done|did|changed|built), changes made, files (?:changed|modified), accomplishments
  récent(?:e|s|es)?, derni[eè]re?s (?:modifications|changements), recientes?, últimos cambios, recentes?, (?:letzte|aktuelle) änderungen
  последние (?:изменения|обновления), недавние, 最近, 近期, 更新日志, 更新记录, 变更记录, 工作日志, 工作记录, 直近, 更新履歴, 変更履歴, 作業ログ, 作業履歴, 최근`);

export const DONE = anyOf(`
  done, completed?, finished, resolved, fixed, solved, closed, deleted, cancell?ed, abandoned, obsolete, shipped
  terminée?s?, résolue?s?, corrigée?s?, completad[oa]s?, resuelt[oa]s?, terminad[oa]s?, hecho, concluíd[oa]s?, resolvid[oa]s?
  erledigte?, abgeschlossene?, behobene?, gelöste?, выполнен(?:[оы]|ные)?, заверш[её]н(?:[оы]|ные)?, решен[оы], исправлено, сделано
  已完成, 已解决, 已修复, 已删除, 已关闭, 已废弃, 完了, 解決済み?, 対応済み?, 修正済み?, 완료, 해결됨`);

/** Such a list says what a thing can do, which holds although it is ticked. */
export const CAPABILITIES_TITLE = finderOf(`
  capabilities, features, what works, working, supports?, supported, requirements, allowed, can, permissions, do
  fonctionnalités, funcionalidades, funktionen, возможности, 功能, 機能, 기능`);

export const UNDER_WAY = anyOf(`
  in progress, under ?way, wip, (?:currently|now) (?:working|building|implementing|migrating|refactoring|investigating|debugging|blocked|waiting)
  (?:we are|we're|i am|i'm) (?:currently )?(?:planning|working on|investigating|debugging)
  en cours de \\p{L}+, en progreso, em andamento, in arbeit, in bearbeitung, в процессе, 进行中, 開発中, 進行中, 作業中, 진행 중`);

export const PLAN_TITLE = finderOf(`
  to[ -]?dos?, next steps?, up next, planned, in progress, pending, remaining, what's left, backlog, upcoming, roadmap, not (?:yet )?implemented
  à faire, prochaines étapes, en cours, pendientes?, próximos pas+os, nächste schritte, следующие шаги, планы
  待办, 下一步, 计划, 进行中, 次のステップ, 今後, 予定, 할 일`);

export const FOCUS = finderOf(`
  (?:current|new|active) (?:work )?(?:focus|task|sprint|priority), focus actuel, enfoque actual, foco atual, aktueller fokus
  текущий фокус, текущая задача, 当前(?:重点|焦点|任务), 現在の(?:フォーカス|作業|タスク), 현재 작업`);

export const STATUS_TITLE = finderOf(`
  current (?:status|state|progress), in progress, this (?:week|sprint), today, right now, état actuel, cette semaine, estado actual, esta semana
  status atual, aktueller stand, diese woche, текущий статус, 当前状态, 当前进度, 本周, 現在の状況, 今週, 현재 상태, 이번 주`);

export const FIGURES_TITLE = finderOf(`
  metrics, stats, statistics, kpis?, numbers, test results, métriques, statistiques, chiffres, métricas, estadísticas, kennzahlen, statistik
  метрики, статистика, 指标, 统计, 統計, 통계`);

export const AS_OF = anyOf(
  `as of, as at, à date du, en date du, a fecha de, stand:, по состоянию на, 截至, 時点, 기준`,
);

/** Things whose number changes from week to week. */
export const COUNTED = anyOf(`
  stars, forks, followers, subscribers, downloads, contributors, commits, tests, test (?:cases|files), specs, lines, loc
  open (?:issues|prs|pull requests|bugs), active users, étoiles, abonnés, lignes, seguidores, líneas, linhas, pruebas, testes, zeilen
  тестов, строк, подписчиков, 个测试, 行代码, 粉丝, 件のテスト, フォロワー`);

/** With one of these a figure is a limit, an aim or a condition, and no measurement. */
export const BOUND = finderOf(`
  max(?:imum)?, min(?:imum)?, limits?, cap(?:ped)?, under, over, above, below, at (?:most|least), up to, (?:more|less|fewer|longer) than
  exceeds?, keep, per, each, every, first, last, top, target, goal, aim, budget, threshold, requires?, enforces?, if, when, only, within, by, default
  limite, objectif, límite, objetivo, höchstens, mindestens, ziel, не более, не менее, 最多, 至少, 不超过, 以内, 以下, 以上, 上限, 目标, 目標, 최대, 이하`);

export const GONE = anyOf(`
  removed, deleted, dropped, retired, decommissioned, discontinued, renamed, replaced, superseded
  supprimée?s?, retirée?s?, renommée?s?, remplacée?s?, eliminad[oa]s?, reemplazad[oa]s?, renombrad[oa]s?, removid[oa]s?, substituíd[oa]s?
  entfernt, gelöscht, ersetzt, umbenannt, удал[её]н[аоы]?, замен[её]н[аоы]?, переименован[аоы]?
  删除, 移除, 废弃, 弃用, 重命名, 削除, 廃止, 삭제, 제거`);

export const NO_LONGER = anyOf(`
  no longer (?:exists?|used|in use|needed|available|present), (?:is|are) gone, n'existe(?:nt)? plus, ya no (?:existe|se usa), não existe mais
  existiert nicht mehr, больше не (?:используется|существует), 不再使用, 不再存在`);

/** A sentence with one of these speaks of what may, must or must not happen, and not of what did. */
export const UNREAL = finderOf(`
  not, never, n't, don't, if, when, once, unless, until, should, must, will, would, can, could, may, to be, todo, gets?, after, before, automatically
  si, pas, jamais, doit, cuando, debe, wenn, nicht, soll, если, не, 如果, 不要, 不能, 需要, 应该, 待, 計画, 予定, しない`);
