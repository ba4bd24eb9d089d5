package licences

import (
	"bytes"
	"encoding/json"
	"flag"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/licensecheck"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/sfnt"
)

var update = flag.Bool("update", false, "write licences.txt afresh")

const heading = "GM Screen is built with these works of others. Each is under the licence that follows its name.\n"

const (
	materialIcons  = "Icons: Material Design"
	materialCredit = "The icons in Fyne's file dialog, lists and menus are from Material Design icons, by Google."
)

var pictures = []string{".svg", ".png"}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-_].*)?(\.txt|\.md)?$`)

// fonts has the family of each font that is embedded, and the licence file beside it. With none, the font's own words
// are all there is.
var fonts = map[string]struct{ family, file, licence string }{
	"DejaVuSansMono-Powerline.ttf": {
		"DejaVu Sans Mono for Powerline",
		"LICENSE_DejaVu-Powerline.txt",
		"Bitstream-Vera",
	},
	"DejaVuSerifCondensed.ttf":      {"DejaVu Serif", "../LICENSE-DejaVu", "Bitstream-Vera"},
	"DejaVuSerifCondensed-Bold.ttf": {"DejaVu Serif", "../LICENSE-DejaVu", "Bitstream-Vera"},
	"EmojiOneColor.otf":             {"EmojiOne Color", "", "CC-BY-4.0"},
	"InterSymbols-Regular.ttf":      {"Inter", "LICENSE_Inter.txt", "OFL-1.1"},
	"NotoSans-Bold.ttf":             {"Noto Sans", "LICENSE.txt", "OFL-1.1"},
	"NotoSans-BoldItalic.ttf":       {"Noto Sans", "LICENSE.txt", "OFL-1.1"},
	"NotoSans-Italic.ttf":           {"Noto Sans", "LICENSE.txt", "OFL-1.1"},
	"NotoSans-Regular.ttf":          {"Noto Sans", "LICENSE.txt", "OFL-1.1"},
}

func TestTheListIsWhatIsBuiltIn(t *testing.T) {
	if !*update && os.Getenv("GMSCREEN_LONG") == "" {
		t.Skip("this runs with GMSCREEN_LONG=1")
	}
	want := builtIn(t)
	if *update {
		text := heading
		for _, work := range want {
			text += rule + work.Name + "\n" + work.Licence + "\n\n" + work.Notice + "\n"
		}
		require.NoError(t, os.WriteFile("licences.txt", []byte(text), 0o644))
	} else if diff := cmp.Diff(Works(), want); diff != "" {
		t.Errorf("licences.txt is out of date. Read the change, and run go generate ./gui/internal/licences\n%s", diff)
	}
}

// linked is a package, as go list describes it.
type linked struct {
	Dir        string
	EmbedFiles []string
	Module     *struct {
		Path, Dir string
		Main      bool
	}
}

func linkedPackages(t *testing.T) (packages []linked) {
	for _, system := range []string{"linux", "windows", "darwin"} {
		list := exec.Command("go", "list", "-deps", "-json=Dir,EmbedFiles,Module", "gmscreen/cmd/gmscreen")
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH=amd64", "CGO_ENABLED=1"), os.Stderr
		out, err := list.Output()
		require.NoError(t, err)
		for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
			var p linked
			require.NoError(t, decoder.Decode(&p))
			if p.Module != nil {
				packages = append(packages, p)
			}
		}
	}
	return packages
}

func builtIn(t *testing.T) []Work {
	folders, works := map[string][]string{}, map[string]Work{}
	for _, p := range linkedPackages(t) {
		for _, file := range p.EmbedFiles {
			if extension := path.Ext(file); extension == ".ttf" || extension == ".otf" {
				font := fontWork(t, filepath.Join(p.Dir, file))
				works[font.Name] = font
			} else if !p.Module.Main && slices.Contains(pictures, extension) {
				require.Equal(t, "fyne.io/fyne/v2", p.Module.Path, "find the licence of %s", file)
			}
		}
		// A package may have a licence of its own, beside its module's.
		for dir := p.Dir; !p.Module.Main && len(dir) >= len(p.Module.Dir); dir = filepath.Dir(dir) {
			folders[p.Module.Path] = append(folders[p.Module.Path], dir)
		}
	}
	// Some systems install Go without its licence files. Its own modules have the same ones.
	folders["Go"] = []string{slices.Min(folders["golang.org/x/text"])}
	folders["GLFW"] = []string{filepath.Join(slices.Min(folders["github.com/go-gl/glfw/v3.3/glfw"]), "glfw")}
	// Fyne's icons come with no licence file. The plain text of theirs is that of another module.
	apache := readText(t, filepath.Join(slices.Min(folders["github.com/rymdport/portal"]), "LICENSE"))
	works[materialIcons] = Work{materialIcons, "Apache-2.0", materialCredit + "\n\n" + apache}
	for name, dirs := range folders {
		slices.Sort(dirs)
		works[name] = libraryWork(t, name, slices.Compact(dirs))
	}
	return slices.SortedFunc(maps.Values(works), func(a, b Work) int { return strings.Compare(a.Name, b.Name) })
}

func libraryWork(t *testing.T, name string, dirs []string) Work {
	var notices, licences []string
	for _, dir := range dirs {
		files, err := os.ReadDir(dir)
		require.NoError(t, err)
		for _, file := range files {
			if licenceName.MatchString(file.Name()) && filepath.Ext(file.Name()) != ".go" {
				notices = append(notices, readText(t, filepath.Join(dir, file.Name())))
			}
		}
	}
	notice := strings.Join(notices, "\n\n")
	for _, match := range licensecheck.Scan([]byte(notice)).Match {
		if !slices.Contains(licences, match.ID) && match.ID != "GooglePatentsFile" {
			licences = append(licences, match.ID)
		}
	}
	require.NotEmpty(t, licences, "%s has no licence that is known", name)
	return Work{name, strings.Join(licences, ", "), notice}
}

func fontWork(t *testing.T, file string) Work {
	known, ok := fonts[filepath.Base(file)]
	require.True(t, ok, "find the licence of %s, and add it to fonts", file)
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	font, err := sfnt.Parse(data)
	require.NoError(t, err)
	var notices []string
	ids := []sfnt.NameID{sfnt.NameIDCopyright, sfnt.NameIDDesigner, sfnt.NameIDLicense, sfnt.NameIDLicenseURL}
	for _, id := range ids {
		if text, err := font.Name(nil, id); err == nil && (known.file == "" || id == sfnt.NameIDCopyright) {
			notices = append(notices, tidy(text))
		}
	}
	if known.file != "" {
		notices = append(notices, readText(t, filepath.Join(filepath.Dir(file), known.file)))
	}
	return Work{"Font: " + known.family, known.licence, strings.Join(notices, "\n\n")}
}

func readText(t *testing.T, file string) string {
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	return tidy(string(text))
}

var lineEnd = regexp.MustCompile(`[ \t\r]*\n`)

func tidy(text string) string { return strings.TrimSpace(lineEnd.ReplaceAllString(text, "\n")) }
