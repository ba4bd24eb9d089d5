package pack

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/mozillazg/go-unidecode"

	"gmscreen/engine/internal/crash"
	"gmscreen/engine/internal/disk"
	"gmscreen/engine/internal/library"
	"gmscreen/engine/internal/picture"
	"gmscreen/engine/internal/problem"
	"gmscreen/engine/internal/store"
	"gmscreen/engine/internal/tablefile"
	"gmscreen/engine/internal/yamlio"
)

// Home is where a user keeps what is not in a campaign's file.
type Home struct {
	Library *library.Library
	Tables  string
}

// Job is a pack that is yet to be written, of a campaign as it was at one moment. Any goroutine may write it.
type Job struct {
	kind     Kind
	campaign store.Saved
	pictures *store.Pictures
	home     Home
	at       time.Time
}

// NewJob returns the job for a pack. Only that of a whole campaign takes along what is in home.
func NewJob(kind Kind, campaign store.Saved, pictures *store.Pictures, home Home, at time.Time) *Job {
	return &Job{kind: kind, campaign: campaign, pictures: pictures, home: home, at: at}
}

// Name is that of the campaign, the encounter or the character.
func (j *Job) Name() string { return j.campaign.State.Name }

// Write writes the pack to a new file, wholly or not at all. It never replaces a file. report may be nil.
func (j *Job) Write(ctx context.Context, to string, report func(done float64)) (_ Tally, err error) {
	defer crash.Catch(&err)
	if err := disk.Vacant(to); err != nil {
		return Tally{}, err
	}
	files, tally, err := j.gather()
	if err != nil {
		return Tally{}, err
	}
	var archive bytes.Buffer
	if err := j.zip(ctx, &archive, files, report); err != nil {
		return Tally{}, err
	}
	if err := disk.WriteIf(to, archive.Bytes(), func() error { return disk.Vacant(to) }); err != nil {
		const text = "the pack could not be written (%v): free some space, or choose another folder"
		return Tally{}, problem.With(to, text, problem.Cause(err))
	}
	return tally, nil
}

// gather returns the files of the pack, by their paths in it.
func (j *Job) gather() (files map[string][]byte, tally Tally, err error) {
	files = map[string][]byte{}
	files[campaignFile], err = store.Encode(store.Whole(j.campaign.State, j.campaign.Log, time.Time{}))
	if err != nil {
		return nil, tally, err
	}
	for _, name := range j.campaign.State.Pictures() {
		if data := j.pictures.File(name); data != nil {
			files[picturesFolder+name] = data
			tally.pictures++
		} else {
			tally.Problems = append(tally.Problems, problem.With(name, "this picture is missing, so it is not packed"))
		}
	}
	if j.kind != Campaign {
		return files, tally, nil
	}
	blocks, unread := library.Files(j.home.Library)
	for name, text := range blocks {
		files[libraryFolder+name] = text
	}
	tally.blocks, tally.Problems = len(library.Own(j.home.Library)), append(tally.Problems, unread...)
	for _, name := range tablefile.Paths(j.home.Tables) {
		if text, unread := disk.Read(filepath.Join(j.home.Tables, name)); unread != nil {
			tally.Problems = append(tally.Problems, *unread)
		} else {
			files[tablesFolder+name] = text
			tally.tables++
		}
	}
	return files, tally, nil
}

func (j *Job) zip(ctx context.Context, to *bytes.Buffer, files map[string][]byte, report picture.Progress) error {
	archive, limit := zip.NewWriter(to), sizeLimit{}
	add := func(name string, data []byte) error {
		if err := limit.take(name, uint64(len(data))); err != nil {
			return fmt.Errorf("%w: save a copy instead, and move your GM Screen folder by hand", err)
		}
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: j.at}
		if strings.HasPrefix(name, picturesFolder) {
			header.Method = zip.Store // a JPEG gets no smaller
		}
		file, err := archive.CreateHeader(header)
		if err == nil {
			_, err = file.Write(data)
		}
		return cmp.Or(err, ctx.Err())
	}
	mark, taken := label{Version: version, Holds: j.kind}, map[string]bool{}
	for i, name := range slices.Sorted(maps.Keys(files)) {
		stored := storedName(name, taken)
		if stored != name {
			mark.Names = append(mark.Names, plainName{Stored: stored, Real: strings.ToValidUTF8(name, "_")})
		}
		if err := add(stored, files[name]); err != nil {
			return err
		}
		report.Tell(float64(i+1) / float64(len(files)))
	}
	text, err := new(yamlio.Schema).Write(&mark)
	if err != nil {
		return err
	}
	return cmp.Or(add(labelFile, text), archive.Close())
}

var notPlain = regexp.MustCompile(`[^A-Za-z0-9 _.,'()-]|^[ .]|[ .]$`)

// storedName spells a path so that every system unzips it, and so that it differs from the others in more than case.
func storedName(name string, taken map[string]bool) string {
	const longest = 100
	extension := path.Ext(name)
	parts := strings.Split(strings.TrimSuffix(name, extension), "/")
	for i, part := range parts {
		parts[i] = notPlain.ReplaceAllString(fmt.Sprintf("%.*s", longest, unidecode.Unidecode(part)), "_")
		if parts[i] == "" || disk.IsDevice(parts[i]) {
			parts[i] = "_" + parts[i]
		}
	}
	stem := strings.Join(parts, "/")
	free := stem + extension
	for n := 2; taken[strings.ToLower(free)]; n++ {
		free = fmt.Sprint(stem, " ", n, extension)
	}
	taken[strings.ToLower(free)] = true
	return free
}
