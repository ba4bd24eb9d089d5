package pack

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"gmscreen/engine/internal/blockfile"
	"gmscreen/engine/internal/crash"
	"gmscreen/engine/internal/disk"
	"gmscreen/engine/internal/library"
	"gmscreen/engine/internal/problem"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/store"
	"gmscreen/engine/internal/tablefile"
	"gmscreen/engine/internal/yamlio"
)

// Pack is a pack that was read whole and found sound. Nothing is written until it is unpacked or taken in.
type Pack struct {
	path     string
	kind     Kind
	campaign *store.Saved
	text     []byte // of the campaign
	// These are by their paths in their folders.
	pictures, blocks, tables map[string][]byte
	problems                 []problem.Problem

	home   Home
	merge  library.Merge
	differ map[string]string // the user's own file for each table that they have in another version
}

// Read reads a pack, and compares it with what the user has. report may be nil.
func Read(ctx context.Context, from string, home Home, report func(done float64)) (_ *Pack, err error) {
	defer crash.Catch(&err)
	p := &Pack{path: from, home: home}
	files, err := readFiles(ctx, from, report)
	if err == nil {
		err = p.readContents(files)
	}
	if _, worded := errors.AsType[problem.Problem](err); worded || ctx.Err() != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	if err != nil {
		return nil, problem.With(from, "%v", err)
	}
	p.merge = library.MergeOf(home.Library, p.Name(), p.blocks)
	p.compareTables()
	return p, nil
}

// Name is that of the campaign, the encounter or the character.
func (p *Pack) Name() string { return p.campaign.State.Name }

// IsCampaign reports whether the pack is to be unpacked. Any other is taken into a campaign.
func (p *Pack) IsCampaign() bool { return p.kind == Campaign }

// Problems lists what is in the pack and will not come out of it, and what it lacks.
func (p *Pack) Problems() []problem.Problem { return p.problems }

func (p *Pack) readContents(files map[string][]byte) error {
	mark, err := p.readLabel(files[labelFile])
	if err != nil {
		return err
	}
	p.kind, p.text = mark.Holds, files[campaignFile]
	if err := p.readCampaign(); err != nil {
		return err
	}
	realNames := map[string]string{}
	for _, name := range mark.Names {
		realNames[name.Stored] = name.Real
	}
	p.pictures, p.blocks, p.tables = map[string][]byte{}, map[string][]byte{}, map[string][]byte{}
	for _, stored := range slices.Sorted(maps.Keys(files)) {
		if stored != labelFile && stored != campaignFile {
			p.place(cmp.Or(realNames[stored], stored), files[stored])
		}
	}
	for _, name := range p.campaign.State.Pictures() {
		if p.pictures[name] == nil {
			p.warn(name, "this picture is not in the pack")
		}
	}
	return nil
}

func (p *Pack) place(name string, data []byte) {
	pictureName, inPictures := strings.CutPrefix(name, picturesFolder)
	_, _, isPicture := game.PictureSize(pictureName)
	blocks, inLibrary := strings.CutPrefix(name, libraryFolder)
	_, isBlocks := blockfile.KindOf(name)
	table, inTables := strings.CutPrefix(name, tablesFolder)
	switch limit := disk.Excess(int64(len(data)), data); {
	case inPictures && isPicture:
		p.pictures[pictureName] = data
	case limit != "":
		p.warn(name, "it is larger than %s, so it is left in the pack", limit)
	case inLibrary && isBlocks && p.IsCampaign():
		p.blocks[blocks] = data
	case inTables && tablefile.IsNote(table) && p.IsCampaign():
		p.tables[table] = data
	default:
		p.warn(name, "this is no part of what was packed, so it is left in the pack")
	}
}

func (p *Pack) warn(name, format string, args ...any) {
	warning := problem.With(p.inside(name), format, args...)
	warning.Warning = true
	p.problems = append(p.problems, warning)
}

func (p *Pack) inside(name string) string { return path.Join(p.path, name) }

func (p *Pack) readLabel(text []byte) (mark label, err error) {
	if disk.Excess(int64(len(text)), text) != "" {
		return mark, errDamaged
	}
	docs, _ := yamlio.Parse(text)
	if len(docs) != 1 || yamlio.ValueOf(docs[0], "gmscreen_pack") == nil {
		return mark, errDamaged
	}
	if packedBy, _ := strconv.Atoi(yamlio.ValueOf(docs[0], "gmscreen_pack").Value); packedBy > version {
		return mark, errors.New("this was packed by a newer GM Screen: update the app")
	}
	reader := yamlio.Reader{Snapshot: true}
	reader.Read(docs[0], &mark)
	return mark, problem.Failure(yamlio.In(p.inside(labelFile), reader.Problems...))
}

func (p *Pack) readCampaign() error {
	if p.text == nil {
		return fmt.Errorf("this pack has lost its %s: %s", campaignFile, packAgain)
	}
	if limit := disk.Excess(int64(len(p.text)), p.text); limit != "" {
		return fmt.Errorf("its campaign is larger than %s: check that it is the right file", limit)
	}
	saved, problems := store.Decode(p.inside(campaignFile), p.text)
	if saved == nil {
		return problem.Failure(problems)
	}
	p.campaign = saved
	if !holds(saved.State, p.kind) {
		return fmt.Errorf("this pack does not hold what its label says: %s", packAgain)
	}
	return nil
}

func holds(s *game.State, kind Kind) bool {
	switch kind {
	case Campaign:
		return true
	case Encounter:
		return len(s.Encounters) == 1
	case Character:
		return len(s.Bench) == 1
	}
	return false
}

// Part returns the campaign that stands for an encounter or a character, having kept its pictures.
// It is no method, because a Pack's methods are promised to other programs.
func Part(p *Pack, into *store.Pictures) (*game.State, error) {
	for name, data := range p.pictures {
		if into.File(name) != nil {
			continue
		}
		if err := into.Keep(name, data); err != nil {
			return nil, err
		}
	}
	return p.campaign.State, nil
}
