/** Words and phrases that mean the same in a note. The first of a line stands for all; endings are handled by the stemmer. */
export const SYNONYMS = `
ask, check with, check in with me, check in with her, check in with him, run it by, clear it with, confirm with, consult, permission, approval, go ahead, sign off from, ask for confirmation, confirmation, 确认, 询问, 问我, 同意, 確認
dependency, dep, deps, library, lib, package, third party library, third party package, 依赖
add, adding, pull in, introduce, bring in, 添加, 新增, 引入, 追加
delete, remove, erase, wipe, purge, rm, deletion, removal, 删除, 删掉, 删, 移除, 削除
change, modify, edit, alter, touch, modification, 修改, 改动, 更改, 変更
answer, reply, response, respond, 回复, 回答, 返信
conclusion, bottom line, takeaway, verdict, tldr, tl dr, 结论, 結論
start, begin, kick off, lead with, open with, 开始
explain, explanation, describe, description, walk through, 解释, 说明
alongside, next to, beside
reason, reasoning, rationale, justification, why, 原因, 理由
summary, summarize, recap, 总结
pr, prs, pull request, merge request, mr
repository, repo, codebase, code base, 仓库
folder, directory, dir, 目录
doc, docs, documentation, 文档
configure, config, configuration, settings, 配置
environment, env, 环境
variable, var, vars
database, db, 数据库
application, app
function, func, fn, 函数
parameter, param, argument, arg
test, test suite, 测试, テスト
coverage, test coverage, code coverage, 覆盖率
lint, linter
format, formatter, 格式化
check, checker, verify, double check, 检查
type check, typecheck, type checker, typechecker
type hint, type annotation
bundle, bundler
compile, compiler
manage, manager, 管理
run, ran, execute, runnable, 运行, 执行, 跑, 実行
build, built, 构建
deploy, deployment, roll out, rollout, 部署, 上线
release, ship, 发布
rollback, roll back, revert, 回滚
backup, back up, backed up, 备份
commit, check in, check into, 提交, コミット
push, 推送
merge, 合并
branch, 分支
comment, 注释, コメント
code, 代码, コード
log, 日志
secret, credential, api key, 密钥
error, exception, 错误
bug, defect
fix, bugfix, repair, 修复
failure, fail, 失败
image, picture, photo, 图片
chart, plot, figure, 图表
sample, example, snippet, 示例, 例子
post, article, blog post
heading, headline, subheading, 标题
email, e mail, mail, 邮件
message, msg, 消息
meeting, 会议
standup, stand up, 站会
timezone, time zone, tz, 时区
live, based in, reside, located in, 住在
store, save, persist, 保存, 存储
show, display, shown, 显示
tell, told, inform, notify, let me know, 告诉, 通知
choose, pick, select, chosen, chose
create, generate, produce, 创建, 生成
update, upgrade, bump, 更新, 升级
search, look for, look up, 搜索
send, sent, 发送
find, found
guess, speculate, make up, made up, invent, fabricate, 猜, 编造
unsure, uncertain, not sure, in doubt, unclear, ambiguous, 不确定
flattery, flatter, praise, compliment, sycophancy, sycophantic
apology, apologize, sorry, 道歉
filler, fluff, padding, waffle, preamble, pleasantry, small talk, chit chat, 废话
joke, humor, pun
emoji, emoticon, 表情
jargon, technical term, 术语
oxford comma, serial comma
citation, cite, 引用
link, url, hyperlink, 链接
client, customer, 客户
colleague, coworker, teammate, 同事
child, kid, children
machine, computer, 电脑
phone, smartphone
character, char, 字符
indent, indentation, 缩进
spelling, spell, spelt
translate, translation, localize, localization, i18n, 翻译
accessibility, a11y, accessible
authentication, auth, login, sign in
performance, perf
pii, personal data, personal information
mask, redact, anonymize, scrub, 脱敏
hardcode, hard code, hard coded
force push, forcepush, push force
e2e, end to end
ci, continuous integration
retry, try again, 重试
timeout, time out, 超时
rerun, re run
version, 版本
issue, ticket
changelog, change log, release notes
allergy, allergic, 过敏
editor, ide, 编辑器
name, naming, 命名
question, 问题
plan, outline, 计划
option, alternative
recommend, recommendation, suggest, suggestion, 建议
simple, plain, straightforward
reproducible, repeatable
review, 评审, 审查
file, 文件, ファイル
data, dataset, 数据
raw, 原始
retain, retention
quote, quotation
decide, decision
subscribe, subscription
analyze, analysis, analyses
assume, assumption
define, definition
submit, submission
maintain, maintenance
resolve, resolution
recover, recovery
expire, expiry, expiration
deliver, delivery
pay, payment, paid, payable
buy, bought, purchase
sell, sold
teach, taught
speak, spoke, spoken
break, broke, broken
draw, drawn, drew
throw, thrown, threw
hold, held
freeze, frozen
person, people
index, indices, indexes
money, monetary
cost, price, fee
math, maths, mathematics
fine tune, finetune
optimize, speed up
refactor, restructure
reverse, reversible, undo, undoable
compatible, compatibility, backwards compatible, backward compatible, backwards compatibility, backward compatibility
shortcut, hotkey, keybinding, key binding, keyboard shortcut
docstring, doc comment, documentation comment
alt text, alternative text, alt attribute
lockfile, lock file
filename, file name
whitespace, white space
website, web site, site
frontmatter, front matter
runbook, playbook
outage, incident, downtime
mock, stub, test double
flaky, intermittent
vulnerability, cve, security hole
confidential, sensitive information
abbreviate, abbreviation
mistake, blunder, slip up
disagree, push back, pushback
interrupt, disturb
holiday, vacation, time off, pto
boss, line manager, supervisor
doctor, physician
car, vehicle
film, movie
slide, slide deck
deadline, due date
estimate, ballpark
feedback, critique, criticism
finish, complete, completion
attach, attachment
duplicate, copy paste
global variable, global state, globals
magic number, magic constant, magic value
dead code, unused code
hash, sha
average, avg
approximately, roughly
every day, daily, each day, once a day, every night
every week, weekly, each week, once a week
every month, monthly, each month, once a month
`;
