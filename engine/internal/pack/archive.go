package pack

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"gmscreen/engine/internal/disk"
	"gmscreen/engine/internal/picture"
	"gmscreen/engine/internal/problem"
)

var (
	errNoPack = errors.New("this is no pack of GM Screen's: make one with Pack in the Campaign menu. " +
		"To import the files of another program, unzip them first")
	errDamaged = errors.New("this pack is damaged or cut short: copy or download it again")
)

const packAgain = "have it packed again in GM Screen"

// member is a file of a pack, zipped or not.
type member struct {
	name string // with slashes
	size uint64
	mode fs.FileMode
	open func() (io.ReadCloser, error)
}

// readFiles returns the files of a pack by their paths from its label, whatever folder that was zipped in.
func readFiles(ctx context.Context, from string, report picture.Progress) (map[string][]byte, error) {
	from = cmp.Or(unzippedIn(from), from)
	file, err := os.Open(from)
	if err != nil {
		return nil, problem.Opening(from, err)
	}
	defer func() { _ = file.Close() }() // it is only read
	info, err := file.Stat()
	var members []member
	switch {
	case err != nil:
		return nil, problem.Opening(from, err)
	case info.IsDir():
		members, err = membersOfFolder(os.DirFS(from))
	default:
		members, err = membersOfZip(file, info.Size())
	}
	if err == nil && len(members) == 1 && strings.EqualFold(path.Ext(members[0].name), Extension) {
		members, err = membersOfInnerZip(members[0]) // the pack itself was zipped, and not its folder
	}
	if err != nil {
		return nil, err
	}
	return readMembers(ctx, members, report)
}

func membersOfZip(file io.ReaderAt, size int64) ([]member, error) {
	const headers = MostFiles << 10
	if size > MostBytes+headers {
		return nil, errTooLarge
	}
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return nil, errDamaged
	}
	var members []member
	for _, f := range archive.File {
		name := nameIn(f)
		if !fs.ValidPath(strings.TrimSuffix(name, "/")) && name != "" {
			const text = "%q would lie outside the pack's folder, so nothing is unpacked: %s"
			return nil, fmt.Errorf(text, name, packAgain)
		}
		const encrypted = 1
		if f.Flags&encrypted != 0 {
			return nil, errors.New("this zip file has a password: unzip it yourself, and drop its folder on the window")
		}
		isFolder := name == "" || strings.HasSuffix(name, "/") || f.Mode().IsDir()
		if !isFolder && !slices.ContainsFunc(strings.Split(name, "/"), disk.IsHidden) {
			members = append(members, member{name: name, size: f.UncompressedSize64, mode: f.Mode(), open: f.Open})
		}
	}
	return members, nil
}

// nameIn reads a name as Explorer, PowerShell, Finder or tar wrote it.
func nameIn(f *zip.File) string {
	name := norm.NFC.String(strings.ToValidUTF8(f.Name, "_"))
	return strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "./")
}

func membersOfInnerZip(outer member) ([]member, error) {
	if outer.size > MostBytes {
		return nil, errTooLarge
	}
	data, err := outer.read()
	if err != nil {
		return nil, err
	}
	return membersOfZip(bytes.NewReader(data), int64(len(data)))
}

func membersOfFolder(folder fs.FS) (members []member, err error) {
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("%s cannot be read (%w): check its permissions", name, problem.Cause(err))
		}
		passedOver := name != "." && (disk.IsHidden(entry.Name()) || !isOfPack(name))
		switch {
		case passedOver && entry.IsDir():
			return fs.SkipDir
		case passedOver || entry.IsDir():
			return nil
		case len(members) > MostFiles:
			return errTooLarge
		}
		info, err := entry.Info()
		if err == nil {
			open := func() (io.ReadCloser, error) { return folder.Open(name) }
			members = append(members, member{name: name, size: uint64(info.Size()), mode: info.Mode(), open: open})
		}
		return err
	})
	return members, err
}

// readMembers refuses a pack past the limits before it reads any of it.
func readMembers(ctx context.Context, members []member, report picture.Progress) (map[string][]byte, error) {
	labels := slices.DeleteFunc(slices.Clone(members), func(m member) bool { return path.Base(m.name) != labelFile })
	if len(labels) == 0 {
		return nil, errNoPack
	}
	if len(labels) > 1 {
		return nil, fmt.Errorf("there are %d packs in this one: unzip it, and drop one folder at a time", len(labels))
	}
	var limit sizeLimit
	for _, m := range members {
		if !m.mode.IsRegular() {
			return nil, fmt.Errorf("%s is a link and no file, so nothing is unpacked: %s", m.name, packAgain)
		}
		if err := limit.take(m.name, m.size); err != nil {
			return nil, fmt.Errorf("%w: check that it is the right file", err)
		}
	}
	top := strings.TrimSuffix(labels[0].name, labelFile)
	files := map[string][]byte{}
	for i, m := range members {
		data, err := m.read()
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		name := strings.TrimPrefix(m.name, top)
		if _, twice := files[name]; twice {
			return nil, fmt.Errorf("%s is in this pack twice: %s", name, packAgain)
		}
		files[name] = data
		report.Tell(float64(i+1) / float64(len(members)))
	}
	return files, nil
}

// read takes no more than the size that was declared. To read to the end is what checks a zipped file's sum.
func (m member) read() ([]byte, error) {
	file, err := m.open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, errors.New("this was zipped in an unusual way: unzip it, and drop its folder on the window")
	}
	if err != nil {
		return nil, errDamaged
	}
	defer func() { _ = file.Close() }() // it is only read
	data := bytes.NewBuffer(make([]byte, 0, m.size+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, int64(m.size)+1)); err != nil || uint64(data.Len()) != m.size {
		return nil, errDamaged
	}
	return data.Bytes(), nil
}
