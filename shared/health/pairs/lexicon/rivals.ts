/**
 * Things of which one is usually chosen. A line is `words that name the job: members`. Commas part the members,
 * `/` joins the spellings of one, and the words for the job do not count as a difference between two entries.
 */
export const RIVALS = `
package manager install dependency javascript node lockfile: npm, pnpm, yarn, bun
package manager install dependency python environment virtual lockfile: pip, poetry, uv, pipenv, conda/anaconda/miniconda, mamba/micromamba, pdm, hatch, rye, pixi, virtualenv/venv, pip tools
package manager install dependency ios: cocoapods, spm/swiftpm/swift package manager, carthage
package manager install system software: homebrew/brew, macports, nix, apt, dnf, pacman, chocolatey, scoop, winget, flatpak, snap
package manager install dependency: conan, vcpkg
version manager toolchain runtime: nvm, fnm, volta, asdf, mise, pyenv, rbenv, rvm, chruby, sdkman
runtime javascript: node/nodejs/node.js, deno, bun
format style code: prettier, biome, dprint, oxfmt, standardjs
format style code python: black, ruff, yapf, autopep8
format style code: gofmt, gofumpt, goimports
format style lint code: ktlint, ktfmt, detekt, spotless, google java format
format style code: clang format, astyle, uncrustify
format style lint code: swiftformat, swiftlint, swift format
format style lint code: rubocop, standardrb, rufo
format lint code sql: sqlfluff, sqlfmt
lint code: eslint, biome, oxlint, tslint, jshint
lint code python: flake8, pylint, ruff, pyflakes
type check: mypy, pyright, pyre, pytype, ty, basedpyright
test unit runner framework: jest, vitest, mocha, jasmine, ava, karma
test unit runner framework: pytest, unittest, nose
test unit runner framework: rspec, minitest
test unit runner framework: junit, testng, spock, kotest
test unit runner framework: xunit, nunit, mstest
test unit runner framework: googletest/gtest, catch2, doctest, cpputest, ceedling
test unit runner framework: xctest, swift testing, nimble
test unit runner framework: phpunit, pest
test assert framework: testify, ginkgo, gomega
test mock: mockito, mockk, easymock
test e2e browser ui: playwright, cypress, selenium, puppeteer, webdriverio, testcafe
test e2e ui: detox, maestro, appium, espresso, xcuitest
test load: k6, jmeter, locust, gatling
build bundle: webpack, vite, rollup, esbuild, parcel, turbopack, rspack, rolldown
build system task runner: make/makefile, cmake, meson, bazel, scons, buck, justfile, taskfile, premake, xmake, platformio
build system: maven, gradle, sbt, ant, bazel, mill
build monorepo: nx, turborepo, lerna, rush
compile build toolchain: gcc, clang, msvc, iar, keil
framework frontend ui component: react, vue, svelte, angular, solidjs, preact, ember, htmx
framework site static blog build: next.js/nextjs, nuxt, remix, astro, gatsby, hugo, jekyll, eleventy/11ty, sveltekit, zola, wordpress, ghost
framework api backend server web: django, flask, fastapi, litestar
framework api backend server web: express, fastify, koa, hono, nestjs
framework api router http: gin, echo, chi, fiber, gorilla
framework api web: axum, actix, rocket, warp
framework api web: spring/spring boot, quarkus, micronaut, ktor
framework web: rails, sinatra, hanami, laravel, symfony
framework ui screen view: swiftui, uikit, appkit, storyboard
framework ui screen view layout: compose/jetpack compose, xml
framework mobile app: flutter, react native, xamarin, ionic, kotlin multiplatform
framework desktop app: electron, tauri, qt, gtk
state manage store: redux, zustand, mobx, jotai, recoil, pinia, vuex, riverpod, bloc, getx
async reactive concurrency: rxjava, coroutines, rxswift, combine, async await, callbacks, promises
async runtime: tokio, async std, smol
style css: tailwind, bootstrap, sass/scss, styled components, css modules, emotion
http client request network: axios, fetch, ky, superagent
http client request network: httpx, aiohttp, urllib, requests
http client request network: retrofit, ktor, volley, alamofire, urlsession
json serialize parse: gson, moshi, jackson
date time library: moment, dayjs, date fns, luxon
validate schema: zod, yup, joi, valibot
log library: winston, pino, bunyan, zap, zerolog, logrus, slog, structlog, loguru, log4j, logback
orm database query access: prisma, drizzle, typeorm, sequelize, knex, kysely, sqlalchemy, peewee, gorm, sqlc, sqlx, diesel, hibernate, jooq, dapper, entity framework
migrate database schema: flyway, liquibase, alembic, goose, atlas
database store: postgres/postgresql, mysql, mariadb, sqlite, mongodb/mongo, dynamodb, cassandra, oracle, sql server, cockroachdb, firestore
database store persist local: core data, swiftdata, realm, room, grdb, sqldelight
warehouse data: bigquery, snowflake, redshift, databricks, clickhouse, duckdb
cache: redis, memcached, valkey
queue message broker event: kafka, rabbitmq, sqs, nats, pulsar, kinesis
search engine: elasticsearch, opensearch, solr, meilisearch, typesense, algolia
orchestrate schedule pipeline workflow: airflow, dagster, prefect, luigi, snakemake, nextflow, cron, systemd timers
dataframe data analysis: pandas, polars, dask, spark/pyspark, duckdb
dataframe data wrangle: dplyr/tidyverse, data.table, base r
plot chart figure graph: matplotlib, seaborn, plotly, altair, bokeh, ggplot2/ggplot, d3, gnuplot
model train learning framework: pytorch/torch, tensorflow, jax, keras
experiment track log run: mlflow, wandb/weights biases, tensorboard, neptune, comet
notebook: jupyter/jupyterlab, marimo, colab, quarto, r markdown/rmarkdown
dashboard report: grafana, kibana, redash, tableau, looker, metabase, superset, power bi
cloud host deploy provider: aws, gcp/google cloud, azure, hetzner, digitalocean, linode, vercel, netlify, heroku, fly.io, cloudflare, railway, github pages
infrastructure provision: terraform, opentofu, pulumi, cloudformation, cdk, bicep, crossplane
configure provision server: ansible, puppet, chef, saltstack
container runtime image build: docker, podman, colima, orbstack, containerd, buildah, kaniko
orchestrate cluster container: kubernetes/k8s, nomad, swarm, ecs
cluster local: minikube, k3d, k3s, microk8s
manifest template deploy: helm, kustomize, jsonnet
gitops deploy: argocd/argo cd/argo, flux/fluxcd, spinnaker
ci pipeline build: github actions, gitlab ci, jenkins, circleci, travis, buildkite, teamcity, bitrise, xcode cloud, codemagic, drone
host repository code: github, gitlab, bitbucket, gitea, codeberg, forgejo, sourcehut
version control: git, mercurial, svn/subversion, perforce, jujutsu/jj, plastic
proxy server reverse web ingress: nginx, apache, caddy, traefik, haproxy, envoy
monitor metric observability dashboard: datadog, prometheus, new relic, honeycomb, dynatrace, splunk, cloudwatch, zabbix
crash error report track: sentry, crashlytics, bugsnag, rollbar
page alert call: pagerduty, opsgenie, victorops
analytics track: google analytics, plausible, matomo, fathom, mixpanel, amplitude, posthog
secret password manager store: 1password, bitwarden, lastpass, keepass/keepassxc, vault, doppler, sops, secrets manager
payment: stripe, paypal, adyen, paddle, braintree
editor ide edit: vim, neovim/nvim, emacs, vscode/vs code/visual studio code, zed, helix, sublime, intellij, pycharm, webstorm, rider, clion, goland, cursor, nano, eclipse, rstudio, positron
shell login: bash, zsh, fish, nushell, powershell
terminal emulator: iterm/iterm2, alacritty, kitty, wezterm, ghostty, warp, konsole
terminal multiplexer session: tmux, zellij
browser web: firefox, chrome, safari, brave, arc, vivaldi, chromium
search grep: ripgrep/rg, grep, ack
dotfiles manage: chezmoi, stow, yadm
backup: restic, borg, time machine, duplicity
vpn: tailscale, wireguard, openvpn, zerotier
note app: obsidian, notion, logseq, roam, evernote, onenote, joplin, confluence, google docs
issue ticket task bug track: jira, bugzilla, redmine, monday.com, linear, asana, trello, github issues, clickup, youtrack, todoist, basecamp
chat message: slack, microsoft teams, discord, mattermost, zulip, telegram, whatsapp, signal
call video meeting: zoom, google meet, microsoft teams, webex, jitsi
reference citation manage bibliography: zotero, mendeley, endnote, paperpile, jabref
citation style reference: apa, mla, chicago, harvard, vancouver, ieee, ap
write paper document manuscript draft typeset: latex, typst, microsoft word/ms word, google docs, scrivener, markdown, asciidoc, restructuredtext/rst, org mode, ulysses
slide presentation deck: powerpoint, keynote, google slides, beamer, marp
spreadsheet: excel, google sheets, airtable
doc site generate: sphinx, mkdocs, docusaurus, vitepress, mdbook, doxygen
diagram draw: mermaid, plantuml, graphviz, excalidraw, draw.io/drawio, lucidchart, d2
design mockup: figma, sketch, penpot, adobe xd, canva
image photo edit: photoshop, gimp, krita, affinity, lightroom, darktable, capture one, aseprite, procreate
engine game: unity, unreal, godot, bevy, gamemaker
accounting invoice: quickbooks, xero, freshbooks
newsletter: substack, mailchimp, buttondown, beehiiv
dependency update bot: renovate, dependabot
scan image vulnerability security: trivy, grype, snyk, clair
feature flag: launchdarkly, unleash, flagsmith, statsig, growthbook
git hook: husky, lefthook, overcommit
service mesh: istio, linkerd, consul
trace: jaeger, zipkin
dns domain registrar: route53, namecheap, godaddy, gandi, porkbun
cdn: cloudfront, fastly, akamai, cloudflare
authentication identity provider sso: auth0, okta, keycloak, cognito, clerk
job queue background worker: celery, rq, dramatiq, sidekiq, resque, bullmq
cli parameter parse: argparse, typer, docopt, clap, structopt, cobra, yargs
model serve inference: vllm, tgi, triton, ollama, llama.cpp, sglang
vector store database embedding: pinecone, weaviate, qdrant, milvus, pgvector, faiss
transform model sql: dbt, sqlmesh, dataform
table format lake: iceberg, delta lake, hudi
template engine: jinja/jinja2, handlebars, nunjucks, ejs, pug, haml, erb, twig
cms content: contentful, strapi, drupal, squarespace, wix, webflow
shop store: shopify, woocommerce, etsy, bigcommerce
email send transactional: sendgrid, mailgun, postmark, ses
email provider client host: gmail, outlook, fastmail, protonmail/proton, thunderbird
calendar schedule booking: google calendar, calendly, fantastical, cal.com
file store sync share cloud: dropbox, google drive, onedrive, icloud, nextcloud, syncthing
crm: salesforce, hubspot, pipedrive, zoho
support helpdesk: zendesk, intercom, freshdesk, help scout
time track: clockify, rescuetime
vector illustration draw: illustrator, inkscape, coreldraw
map: mapbox, google maps, maplibre, openlayers
virtual machine hypervisor: proxmox, vmware/esxi, virtualbox, qemu
filesystem: zfs, btrfs, ext4, xfs
graphics api render: vulkan, opengl, directx, webgpu
password hash: bcrypt, argon2, scrypt, pbkdf2
version scheme: semver/semantic versioning, calver/calendar versioning
license: mit, gpl, agpl, apache, bsd, mpl
indent: tab, space
merge branch history update: rebase, squash, merge commit
name case: camelcase/camel case, snake_case/snake case, kebab case, pascalcase/pascal case, title case, sentence case
spelling english: british/uk english/英式, american/us english/美式
unit measure: metric, imperial
unit temperature: celsius, fahrenheit
unit distance: kilometer/km, mile
unit size: px/pixel, rem, em
quote string: single quote, double quote
voice person: first person, second person, third person
voice: active voice, passive voice
tense: present tense, past tense
log level: debug level, info level, warning level/warn level, trace level
api: graphql, grpc, restful/rest api, trpc, soap
`;
