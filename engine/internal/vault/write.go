package vault

import (
	"bytes"
	"errors"
	"os"
	"path"
	"strings"

	"github.com/disintegration/imaging"

	"gmscreen/engine/internal/crash"
	"gmscreen/engine/internal/disk"
	"gmscreen/engine/internal/problem"
	"gmscreen/engine/internal/rules/game"
	"gmscreen/engine/internal/rules/pages"
	"gmscreen/engine/internal/store"
	"gmscreen/engine/view"
)

// Write makes a new folder, with a file for each page and for each picture that they show. With only, it writes just
// that page. It replaces no file, and returns the names of any pictures that are missing.
func Write(dir string, s *game.State, only view.PageID, pictures *store.Pictures) (missing []string, err error) {
	defer crash.Catch(&err)
	all := s.Pages
	if p := s.Page(only); p != nil {
		all = []*game.Page{p}
	}
	if len(all) == 0 {
		return nil, errors.New("there is no page to export: write one first")
	}
	root, err := makeFolder(dir)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }() // each file has been closed
	index := s.PageIndex()
	for _, p := range all {
		if err := writeNew(root, p.Folder, p.Name, ".md", []byte(linkedByFileName(p, index))); err != nil {
			return nil, err
		}
	}
	for _, a := range pages.ShownIn(s, all...) {
		data := encoded(a, pictures)
		if data == nil {
			missing = append(missing, a.Name)
			continue
		}
		folder, name := path.Split(a.Name)
		if err := writeNew(root, folder, strings.TrimSuffix(name, path.Ext(name)), path.Ext(name), data); err != nil {
			return nil, err
		}
	}
	return missing, nil
}

func makeFolder(dir string) (*os.Root, error) {
	if err := disk.Vacant(dir); err != nil {
		return nil, err
	}
	if err := os.Mkdir(dir, disk.FolderMode); err != nil {
		return nil, unwritten(dir, err)
	}
	return os.OpenRoot(dir)
}

func unwritten(dir string, err error) error {
	const text = "the pages could not all be written here (%v): free some space, or choose another folder"
	return problem.With(dir, text, problem.Cause(err))
}

// encoded returns a stored picture in the format that its name says. A WebP stays a JPEG: viewers go by the content.
func encoded(a *game.Attachment, pictures *store.Pictures) []byte {
	format, err := imaging.FormatFromFilename(a.Name)
	if err != nil || format == imaging.JPEG {
		return pictures.File(a.Picture)
	}
	var out bytes.Buffer
	decoded := pictures.Read(a.Picture)
	if decoded == nil || imaging.Encode(&out, decoded, format) != nil {
		return nil
	}
	return out.Bytes()
}

func writeNew(root *os.Root, folder, name, extension string, data []byte) error {
	if _, err := disk.WriteIn(root, folder, name, extension, data); err != nil {
		return unwritten(root.Name(), err)
	}
	return nil
}
