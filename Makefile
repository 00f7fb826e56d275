# Programs that the checks need come from conda-forge, and are kept here.
TOOLS ?= $(CURDIR)/.tools
LINTER := golangci-lint=2.12.2
CLIENTS := google-cloud-sdk=588.0.0 terraform=1.15.5 terraform-provider-google=7.33.0
EXAMPLES := google-cloud-sdk=588.0.0 opentofu=1.11.5 terraform-provider-google=6.49.2 google-api-python-client=2.193.0 pysocks fish=4.6.0 powershell=7.6.6
DOCKER := docker-compose=5.5.1 docker-buildx=0.34.1
TAGS := browser,clients,recordings,examples,docker,release,soak

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null)
DIST ?= dist
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
IMAGE ?= gcesim
ARCH ?= $(shell go env GOARCH)
# The image that compiles. Where it cannot be pulled, or if it is "local", a stand-in is made from this machine's Go.
BUILDER ?= golang:1.26
# Another architecture than the engine's needs BuildKit, which this has wherever buildx is installed.
DOCKER_BUILD ?= docker build

.PHONY: build image dist test test-race test-clients test-browser test-examples example-tools test-docker docker-tools test-release lint generate bench screenshot simulate kills soak fuzz keep-state

build:
	CGO_ENABLED=0 go build -ldflags "-X main.version=$(VERSION)" -o bin/gcesim ./cmd/gcesim

image:
	@builder=$(BUILDER); \
	if [ $$builder = local ] || ! { docker image inspect $$builder >/dev/null 2>&1 || docker pull $$builder; }; then \
		builder=gcesim-builder; echo "making $$builder from this machine's Go"; .ci/local-builder $$builder $(ARCH) || exit; \
	fi; \
	$(DOCKER_BUILD) --platform linux/$(ARCH) --build-arg TARGETARCH=$(ARCH) --build-arg BUILDER=$$builder --build-arg VERSION=$(VERSION) --tag $(IMAGE) .

dist:
	.ci/dist "$(DIST)" "$(or $(VERSION),devel)" $(PLATFORMS)

test:
	go test ./...

test-race:
	go test -race ./...

test-clients:
	@$(call install,clients,$(CLIENTS))
	CLIENT_TOOLS=$(TOOLS)/clients go test -tags clients -count=1 -run 'Gcloud|Terraform' ./integration

test-browser:
	go test -tags browser -count=1 -run Browser ./integration

test-examples: example-tools
	TOOLS=$(TOOLS) go test -tags examples -count=1 -run TestExample ./integration

example-tools: clients/examples/node/node_modules
	@$(call install,clients,$(CLIENTS))
	@$(call install,examples,$(EXAMPLES))
	@install -D integration/testdata/gcloud_beta.py $$(echo $(TOOLS)/examples/share/google-cloud-sdk-*)/lib/surface/beta/__init__.py

# This needs a Docker engine, and pulls nothing. It leaves the images gcesim, gcesim:amd64 and gcesim:arm64.
test-docker: export TESTCONTAINERS_RYUK_DISABLED := true
test-docker: export DOCKER_BUILD := $(TOOLS)/docker/bin/docker-buildx build --builder default --load
test-docker: docker-tools
	for arch in amd64 arm64; do $(MAKE) image BUILDER=local ARCH=$$arch IMAGE=gcesim:$$arch || exit; done
	docker tag gcesim:$(ARCH) gcesim
	COMPOSE=$(TOOLS)/docker/bin/docker-compose go test -tags docker -count=1 -run TestImage ./integration
	go test -tags docker -count=1 ./clients/gcesimcontainer
	cd clients/examples/node && node --test testcontainers.test.js

docker-tools: clients/examples/node/node_modules
	@$(call install,docker,$(DOCKER))
	go mod download

test-release:
	go mod download
	go test -tags release -count=1 -timeout 30m -run TestRelease ./integration

%/node_modules: %/package-lock.json
	cd $* && npm ci --ignore-scripts

SEED ?= $(shell date +%s)
SEEDS ?= 60
STEPS ?= 1000
simulate:
	go test ./integration -count=1 -timeout 0 -run RandomCallsFaults -simulation.seed $(SEED) -simulation.seeds $(SEEDS) -simulation.steps $(STEPS)

kills:
	go test ./integration -count=1 -run SurvivesKills -kills 200

soak:
	go test ./integration -count=1 -timeout 0 -tags soak -run AMillionCycles -v

FUZZTIME ?= 1m
fuzz:
	for target in $$(go test ./server -list '^Fuzz' | grep ^Fuzz); do go test ./server -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 10x || exit 1; done

keep-state:
	@test -n "$(RELEASE)" || { echo "name the release: make keep-state RELEASE=v0.1.0"; exit 1; }
	go test ./integration -count=1 -run StateFileOfEachRelease -release $(RELEASE)

lint:
	@$(call install,linter,$(LINTER))
	@unformatted=$$(gofmt -l $$(go list -f '{{.Dir}}' ./...)); test -z "$$unformatted" || { echo "run gofmt on: $$unformatted"; exit 1; }
	go vet -tags $(TAGS) ./...
	GOLANGCI_LINT_CACHE=$(TOOLS)/linter/cache $(TOOLS)/linter/bin/golangci-lint run --build-tags $(TAGS)

generate:
	go generate ./...
	go test ./integration -run TestCoveragePageIsCurrent -update

bench:
	CGO_ENABLED=0 go run ./integration/bench $(ONLY)

screenshot:
	go run -tags browser ./integration/screenshot docs/rollout.png

# install(folder, packages) does nothing if the folder already has those packages.
install = test "$$(cat $(TOOLS)/$(1)/.installed 2>/dev/null)" = "$(2)" || { \
	command -v micromamba >/dev/null || { echo "this needs micromamba: see https://mamba.readthedocs.io"; exit 1; }; \
	micromamba create --yes --quiet --prefix $(TOOLS)/$(1) --override-channels --channel conda-forge $(2) && \
	echo "$(2)" > $(TOOLS)/$(1)/.installed; }
