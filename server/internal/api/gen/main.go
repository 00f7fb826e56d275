// Command gen turns the discovery documents in google.golang.org/api into the Go code of the packages
// beside it. It keeps their structure and rules and none of their prose. Run it with go generate.
package main

import (
	"bytes"
	"fmt"
	"go/format"
	"log"
	"os"
)

func main() {
	files, err := generate()
	if err != nil {
		log.Fatal(err)
	}
	for path, content := range files {
		if err := os.WriteFile(path, content, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns each generated file by its path below the api package.
func generate() (map[string][]byte, error) {
	compute, err := load("compute/v1/compute-api.json", "compute/v0.beta/compute-api.json")
	if err != nil {
		return nil, err
	}
	container, err := load("container/v1/container-api.json", "container/v1beta1/container-api.json")
	if err != nil {
		return nil, err
	}
	onPrem, err := load("gkeonprem/v1/gkeonprem-api.json")
	if err != nil {
		return nil, err
	}

	types, methods, routes := newFile("gce"), newFile("gce"), newFile("unbuilt")
	writeTypes(types, compute)
	writeMethods(methods, compute)
	writeRoutes(routes, "Container", container)
	writeRoutes(routes, "OnPrem", onPrem)

	files := map[string][]byte{}
	for path, f := range map[string]*file{"gce/types.go": types, "gce/methods.go": methods, "unbuilt/routes.go": routes} {
		if files[path], err = format.Source(f.Bytes()); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return files, nil
}

type file struct{ bytes.Buffer }

func newFile(pkg string) *file {
	f := new(file)
	f.printf("// Code generated from Google's discovery documents by go generate. DO NOT EDIT.\n\n")
	f.printf("package %s\n\nimport \"github.com/gcesim/gcesim/server/internal/api\"\n\n", pkg)
	return f
}

func (f *file) printf(format string, args ...any) { fmt.Fprintf(f, format, args...) }
