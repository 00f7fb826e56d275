package identity

import (
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// Projects answers for Resource Manager, Cloud Billing and Service Usage, as far as tools ask at start-up.
type Projects struct{ Cloud *resource.Cloud }

// emulated is the services that are enabled in every project. No other can be.
var emulated = []string{
	"cloudbilling.googleapis.com", "cloudresourcemanager.googleapis.com", "compute.googleapis.com", "container.googleapis.com",
	"gkeonprem.googleapis.com", "iamcredentials.googleapis.com", "serviceusage.googleapis.com",
}

// Mount adds the paths of all three, which do not collide with each other's or with GKE's.
func (p Projects) Mount(r chi.Router) {
	r.Get("/v3/projects/{project}", about(p, describeV3))
	for _, version := range []string{"/v1", "/v1/v1"} { // some clients add the version to an endpoint that has it
		path := version + "/projects/{project}"
		r.Get(path, about(p, describeV1))
		r.Get(path+"/billingInfo", about(p, describeBilling))
		r.Get(path+"/services", about(p, listServices))
		r.Get(path+"/services/{service}", about(p, describeService))
		r.Post(path+"/services/*", about(p, enableService))
		r.Post(path+"/services:batchEnable", about(p, enableServices))
	}
}

type project struct {
	id, number string
	created    time.Time
}

// about adapts a call about the project in the path, by its id or its number.
func about[Out any](p Projects, call func(project, *http.Request, []byte) (Out, error)) http.HandlerFunc {
	return serve(func(r *http.Request, body []byte) (out Out, err error) {
		var found project
		err = p.Cloud.Do(param(r, "project"), func(c *resource.Ctx) (err error) {
			if found.id, err = c.Project(param(r, "project")); err == nil {
				found.created, err = time.Parse(time.RFC3339, p.Cloud.Projects.Get(c, resource.Name{Project: found.id}).CreationTimestamp)
			}
			return err
		})
		if err != nil {
			return out, err
		}
		found.number, found.created = strconv.FormatUint(resource.ProjectNumber(found.id), 10), found.created.UTC()
		return call(found, r, body)
	})
}

type fields = map[string]string

func describeV1(p project, _ *http.Request, _ []byte) (fields, error) {
	return fields{
		"projectId": p.id, "projectNumber": p.number, "name": p.id, "lifecycleState": "ACTIVE", "createTime": p.created.Format(time.RFC3339Nano),
	}, nil
}

func describeV3(p project, _ *http.Request, _ []byte) (fields, error) {
	return fields{
		"projectId": p.id, "name": "projects/" + p.number, "displayName": p.id, "state": "ACTIVE", "createTime": p.created.Format(time.RFC3339Nano),
	}, nil
}

type billingInfo struct {
	Name    string `json:"name"`
	Project string `json:"projectId"`
	Account string `json:"billingAccountName"`
	Enabled bool   `json:"billingEnabled"`
}

func describeBilling(p project, _ *http.Request, _ []byte) (billingInfo, error) {
	return billingInfo{"projects/" + p.id + "/billingInfo", p.id, "billingAccounts/000000-000000-000000", true}, nil
}

type service struct {
	Name   string `json:"name"`
	Parent string `json:"parent"`
	Config fields `json:"config"`
	State  string `json:"state"`
}

func (p project) service(name string) service {
	s := service{"projects/" + p.number + "/services/" + name, "projects/" + p.number, fields{"name": name}, "DISABLED"}
	if slices.Contains(emulated, name) {
		s.State = "ENABLED"
	}
	return s
}

func describeService(p project, r *http.Request, _ []byte) (service, error) {
	return p.service(param(r, "service")), nil
}

type serviceList struct {
	Services []service `json:"services,omitempty"`
}

func listServices(p project, r *http.Request, _ []byte) (list serviceList, _ error) {
	if r.URL.Query().Get("filter") != "state:DISABLED" {
		for _, name := range emulated {
			list.Services = append(list.Services, p.service(name))
		}
	}
	return list, nil
}

// enabling is the operation with which Google answers when there is nothing to enable.
type enabling struct {
	Name     string `json:"name"`
	Done     bool   `json:"done"`
	Response fields `json:"response"`
}

func enable(response string, names ...string) (enabling, error) {
	for _, name := range names {
		if !slices.Contains(emulated, name) {
			return enabling{}, apierr.Unimplemented(name)
		}
	}
	return enabling{"operations/noop.DONE_OPERATION", true, fields{"@type": "type.googleapis.com/google.api.serviceusage.v1." + response}}, nil
}

func enableService(_ project, r *http.Request, _ []byte) (enabling, error) {
	name, isEnable := strings.CutSuffix(param(r, "*"), ":enable")
	if !isEnable {
		return enabling{}, apierr.Unimplemented(r.Method + " " + r.URL.Path)
	}
	return enable("EnableServiceResponse", name)
}

func enableServices(_ project, _ *http.Request, body []byte) (enabling, error) {
	var request struct{ ServiceIDs []string }
	if json.Unmarshal(body, &request) != nil || len(request.ServiceIDs) == 0 {
		return enabling{}, apierr.InvalidArgument.Errorf("The request must have serviceIds.")
	}
	return enable("BatchEnableServicesResponse", request.ServiceIDs...)
}
