package control

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"strings"

	"github.com/gcesim/gcesim/clients/control"
	"github.com/gcesim/gcesim/fixtures"
	"github.com/gcesim/gcesim/server/internal/apierr"
)

// formOverhead is room for the headers of a form's parts.
const formOverhead = 16 << 20

func (a *API) load(w http.ResponseWriter, r *http.Request) (any, error) {
	var files control.Fixtures
	var err error = &http.MaxBytesError{}
	if r.ContentLength <= fixtures.MaxBytes+formOverhead {
		r.Body = http.MaxBytesReader(w, r.Body, fixtures.MaxBytes+formOverhead)
		files, err = readFixtures(r)
	}
	switch _, over := errors.AsType[*http.MaxBytesError](err); {
	case over:
		return nil, apierr.New(http.StatusRequestEntityTooLarge, "requestTooLarge", "", "The request is too large: %v.", fixtures.ErrTooLarge)
	case apierr.As(err) != nil:
		return nil, err
	case err != nil:
		return nil, apierr.BadRequest("The request body could not be read: %v.", err)
	case len(files.Files) == 0:
		return nil, apierr.BadRequest("There is nothing to load. Send a file, or the name of a scenario.")
	}
	summary, err := a.Loader.Load(files)
	return summary, asRefusal(err)
}

func asRefusal(err error) error {
	if mistake, isMistake := errors.AsType[*fixtures.Mistake](err); isMistake {
		return apierr.BadRequest("%s", mistake)
	}
	return err
}

// readFixtures reads a form, or else a body that is one file. The query may have the form's other fields.
func readFixtures(r *http.Request) (files control.Fixtures, _ error) {
	files.Variables = map[string]string{}
	for field, values := range r.URL.Query() {
		for _, value := range values {
			if err := addField(&files, field, "", []byte(value)); err != nil {
				return files, err
			}
		}
	}
	form, err := r.MultipartReader()
	if errors.Is(err, http.ErrNotMultipart) {
		content, err := io.ReadAll(r.Body)
		if len(content) > 0 {
			files.Files = append(files.Files, control.File{Name: "request", Content: content})
		}
		return files, err
	} else if err != nil {
		return files, err
	}
	for {
		part, err := form.NextPart()
		if err == io.EOF { //nolint:errorlint // a form that is cut short wraps it
			return files, nil
		} else if err != nil {
			return files, err
		}
		content, err := io.ReadAll(part)
		if err != nil {
			return files, err
		}
		_, disposition, _ := mime.ParseMediaType(part.Header.Get("Content-Disposition")) // FileName would drop the folders
		if err := addField(&files, part.FormName(), disposition["filename"], content); err != nil {
			return files, err
		}
	}
}

func addField(files *control.Fixtures, field, fileName string, content []byte) error {
	switch field {
	case "file":
		files.Files = append(files.Files, control.File{Name: cmp.Or(fileName, field), Content: content})
	case "project":
		files.Project = string(content)
	case "variable":
		name, value, found := strings.Cut(string(content), "=")
		if files.Variables[name] = value; !found {
			return apierr.Invalid(field, name, "Must be of the form NAME=VALUE.")
		}
	case "scenario":
		scenario, found := fixtures.Scenario(string(content))
		if files.Files = append(files.Files, scenario); !found {
			return apierr.Invalid(field, string(content), "Must be one of %s.", strings.Join(fixtures.Scenarios(), ", "))
		}
	default:
		return apierr.BadRequest("Unknown field %q. Use file, scenario, project or variable.", field)
	}
	return nil
}

func (a *API) loadProgress(*http.Request, struct{}) (control.Progress, error) {
	return a.Loader.Progress(), nil
}

func (a *API) export(r *http.Request, _ struct{}) ([]json.RawMessage, error) {
	for name := range r.URL.Query() {
		if name != "project" {
			return nil, apierr.BadRequest("Unknown parameter %q. Use project.", name)
		}
	}
	documents, err := a.Loader.Export(r.URL.Query()["project"])
	return append([]json.RawMessage{}, documents...), err
}
