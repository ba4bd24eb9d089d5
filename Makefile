LINT_VERSION := v2.13.2
LINT := .tools/golangci-lint-$(LINT_VERSION)

# One of vet's passes, on its own. It type-checks from source, in seconds, where go vet would first compile everything for each system.
TYPES_VERSION := v0.53.0
TYPES := .tools/lostcancel-$(TYPES_VERSION)

# Fyne needs Apple's C compiler even to be type-checked for macOS. These are the packages that do without it, as their tests do.
WITHOUT_FYNE = $(shell go list -tags ci -f '{{.ImportPath}} {{.Deps}} {{.TestImports}} {{.XTestImports}}' ./... | grep -v fyne.io | cut -d' ' -f1)

# What other programs can import, and the list of all that they could use of it at the last release.
PUBLIC := gmscreen/engine gmscreen/engine/view gmscreen/gui gmscreen/data gmscreen/icons
API := go run ./cmd/gmscreen/internal/api
RELEASED := cmd/gmscreen/internal/api/released.txt

.PHONY: run test soak race lint promise bench dist screenshots

run:
	@sh .ci/setup build
	go run ./cmd/gmscreen

# Writes packages to dist/: on Linux for Linux and Windows, or with FOR=linux or FOR=windows for one; on a Mac for macOS.
dist:
	@sh .ci/dist $(FOR)

# The tag ci draws windows in memory. gui takes longest, so it starts first. The property tests try a quarter of their cases.
test:
	@sh .ci/setup test
	RAPID_CHECKS=25 RAPID_STEPS=10 go test -tags ci -timeout 40m ./gui ./...

# The same tests, with the random runs at their full length, and those of the real window, which build the program without the tag.
soak:
	@sh .ci/setup test
	GMSCREEN_LONG=1 go test -tags ci -timeout 60m ./...

# Measures the real window beside a blank one, on an X server of its own. It takes some minutes.
# With ONLY=Players it measures just what the player screen costs.
bench:
	@sh .ci/setup test
	go test -tags bench -count 1 -timeout 40m -v -run '^TestMeasure$(ONLY)' ./gui

# Takes the pictures in docs/images again, from the built program.
screenshots:
	@sh .ci/setup test screenshots
	GMSCREEN_LONG=1 go test -tags ci,screenshots -count 1 -timeout 40m -run '^TestScreenshots$$' ./gui

# Only saving runs on several goroutines, so the long tests of rules and formats are left out.
race:
	go test -race -skip 'RandomPlay|Fuzz|CutShort|HouseNumber|NoToken|Hiding|AfterAnEdit|EveryWord' $(addprefix ./engine/internal/,campaign disk library store) ./cmd/gmscreen/internal/cli

lint: $(LINT) $(TYPES)
	@test -z "$$(gofmt -l .)" || { gofmt -l .; echo "Run gofmt -w on these files."; exit 1; }
	go vet -tags ci ./...
	CGO_ENABLED=0 GOFLAGS=-tags=ci GOOS=windows GOARCH=amd64 $(TYPES) ./...
	CGO_ENABLED=0 GOFLAGS=-tags=ci GOOS=darwin GOARCH=arm64 $(TYPES) $(WITHOUT_FYNE)
	$(API) -keeps $(RELEASED) $(PUBLIC)
	$(LINT) run --allow-serial-runners

# At a release, adds the names that are new to those that lint holds the code to.
promise:
	$(API) -keeps $(RELEASED) $(PUBLIC)
	$(API) $(PUBLIC) > $(RELEASED)

$(LINT):
	GOBIN="$(CURDIR)/.tools" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
	mv .tools/golangci-lint $@

$(TYPES):
	GOBIN="$(CURDIR)/.tools" go install golang.org/x/tools/go/analysis/passes/lostcancel/cmd/lostcancel@$(TYPES_VERSION)
	mv .tools/lostcancel $@
