LINT_VERSION := v2.13.2
LINT := .tools/golangci-lint-$(LINT_VERSION)

.PHONY: run test race lint bench

run:
	@sh .ci/setup build
	go run ./cmd/gmscreen

# The tag ci draws windows in memory. The tests of the real window build the program without it.
test:
	@sh .ci/setup test
	go test -tags ci -timeout 40m ./...

# Measures the real window beside a blank one, on an X server of its own. It takes some minutes.
bench:
	@sh .ci/setup test
	go test -tags bench -count 1 -timeout 40m -v -run '^TestMeasure$$' ./gui

# Only saving runs on several goroutines, so the long tests of rules and formats are left out.
race:
	go test -race -skip 'RandomPlay|Fuzz|CutShort' ./engine ./engine/internal/disk ./cmd/gmscreen/internal/cli

lint: $(LINT)
	@test -z "$$(gofmt -l .)" || { gofmt -l .; echo "Run gofmt -w on these files."; exit 1; }
	go vet -tags ci ./...
	$(LINT) run --allow-serial-runners

$(LINT):
	GOBIN="$(CURDIR)/.tools" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
	mv .tools/golangci-lint $@
