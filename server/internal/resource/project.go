package resource

import (
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/store"
)

const projectNumberIndex = "project-numbers"

// ProjectNumber returns the number of a project. It follows from the id, so it is the same in every run.
func ProjectNumber(id string) uint64 {
	const least = 100_000_000_000 // twelve digits
	h := fnv.New64a()
	h.Write([]byte(id))
	return least + h.Sum64()%(9*least)
}

// ProjectTerms files a project under its number.
func ProjectTerms(_ *Ctx, project *gce.Project) []store.Term {
	return []store.Term{{Index: projectNumberIndex, Value: strconv.FormatUint(ProjectNumber(project.Name), 10)}}
}

// IsProject reports whether an id or a number is that of the project with some id.
func IsProject(idOrNumber, id string) bool {
	return idOrNumber == id || idOrNumber == strconv.FormatUint(ProjectNumber(id), 10)
}

func isNumber(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

// Project returns the id of the project with this id or number, and creates it if this is its first use.
func (c *Ctx) Project(idOrNumber string) (string, error) {
	name := Name{Project: idOrNumber}
	if isNumber(idOrNumber) {
		for key := range c.Find(store.Term{Index: projectNumberIndex, Value: idOrNumber}) {
			return NameOfKey(key).Project, nil
		}
		return "", apierr.NotFound(name)
	}
	if c.doc(name) != nil {
		return idOrNumber, nil
	}
	if err := CheckProjectID(idOrNumber); err != nil {
		return "", err
	}
	projects, project := c.cloud.Projects, &gce.Project{Name: idOrNumber}
	projects.Add(c, name, project)
	return idOrNumber, projects.Update(c, name, projects.Create)
}

// Projects returns those that have been used.
func (c *Ctx) Projects() (projects []Name) {
	for _, key := range c.Ascend(projectNumberIndex, "", "") {
		projects = append(projects, NameOfKey(key))
	}
	return projects
}

// CheckProjectID refuses one that no project can have.
func CheckProjectID(id string) error {
	if api.Matches(api.NamePattern, id) { // as most are, which spares start-up a regular expression
		return nil
	}
	param := gce.Methods.Find("compute.projects.get").Params[0]
	if len(id) > 255 || !api.Matches(param.Pattern, id) {
		return apierr.NoMatch(param.Name, id, param.Pattern)
	}
	return nil
}

// projectID resolves a project's number, which takes a transaction of its own. An id comes back as it is.
func (cloud *Cloud) projectID(idOrNumber string) (id string, err error) {
	if !isNumber(idOrNumber) {
		return idOrNumber, nil
	}
	err = cloud.Do(idOrNumber, func(c *Ctx) error {
		id, err = c.Project(idOrNumber)
		return err
	})
	return id, err
}

// ResetProject removes a project with its resources and pending work. Its next use creates it afresh.
// then, if it is given, follows in the same transaction.
func (cloud *Cloud) ResetProject(idOrNumber string, then func(c *Ctx, id string) error) error {
	id, err := cloud.projectID(idOrNumber)
	if err != nil {
		return err
	}
	if err := CheckProjectID(id); err != nil {
		return err
	}
	return cloud.Do(id, func(c *Ctx) error {
		c.DeleteProject(id)
		for _, fault := range c.Faults() {
			if fault.Project == id {
				c.RemoveFault(fault.ID)
			}
		}
		if cloud.Journal.forget(id); then == nil {
			return nil
		}
		return then(c, id)
	})
}
