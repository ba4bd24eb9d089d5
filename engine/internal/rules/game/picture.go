package game

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

// A large picture is kept in a file of its own. The state has only its name, which is all that rules need of it.

var pictureName = regexp.MustCompile(`^[0-9a-f]{8,64}-([1-9]\d{0,3})x([1-9]\d{0,3})\.jpg$`)

// PictureName names a picture by a digest of its content, and by its size.
func PictureName(digest []byte, width, height int) string {
	return fmt.Sprintf("%x-%dx%d.jpg", digest, width, height)
}

// PictureSize reads a picture's name, and reports false for any other text. Such a name cannot lead out of a folder.
func PictureSize(name string) (width, height int, ok bool) {
	parts := pictureName.FindStringSubmatch(name)
	if parts == nil {
		return 0, 0, false
	}
	width, _ = strconv.Atoi(parts[1])
	height, _ = strconv.Atoi(parts[2])
	return width, height, true
}

// Pictures names the pictures of a fight.
func (f *Fight) Pictures() (names []string) {
	for _, aid := range slices.Concat(f.Aids, f.AidsOff) {
		if illustrated, ok := aid.(Illustrated); ok {
			names = append(names, illustrated.Pictures()...)
		}
	}
	return names
}

// Pictures names every picture that the campaign uses, once each and in order.
func (s *State) Pictures() []string {
	names := s.Fight.Pictures()
	if s.Showing.Picture != "" {
		names = append(names, s.Showing.Picture)
	}
	for _, e := range s.Encounters {
		names = append(names, e.Fight.Pictures()...)
	}
	for _, a := range s.Attachments {
		names = append(names, a.Picture)
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}
