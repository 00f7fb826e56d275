package onprem

import (
	"cmp"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/api/gkeonprem"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/kubernetes"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// pageSizes is the default and the largest size of a page.
var pageSizes = resource.PageSizes{Param: "pageSize", Default: 50, Most: 1000, Coerce: true}

// list has a field for each kind's list, since their responses differ only in that.
type list[T any] struct {
	VmwareAdminClusters    []*T   `api:"vmwareAdminClusters"`
	VmwareClusters         []*T   `api:"vmwareClusters"`
	VmwareNodePools        []*T   `api:"vmwareNodePools"`
	BareMetalAdminClusters []*T   `api:"bareMetalAdminClusters"`
	BareMetalClusters      []*T   `api:"bareMetalClusters"`
	BareMetalNodePools     []*T   `api:"bareMetalNodePools"`
	NextPageToken          string `api:"nextPageToken"`
}

func (f *family[T]) serveReads() {
	handle(f.service, f.method("get"), resource.Simulated, existing(f, func(c *ctx, s *stored[T], _ *api.Empty) (*T, error) {
		return view(c, s.Resource), nil
	}))
	handle(f.service, f.method("list"), resource.Simulated, f.list)
	handle(f.service, f.method("queryVersionConfig"), resource.Simulated, f.queryVersions)
	handle(f.service, f.method("operations.get"), resource.Simulated, f.getOperation)
	handle(f.service, f.method("operations.list"), resource.Simulated, f.listOperations)

	handle(f.service, f.method("getIamPolicy"), resource.Stored, existing(f, func(c *ctx, s *stored[T], _ *api.Empty) (*gce.Policy, error) {
		return resource.PolicyOf(c, s), nil
	}))
	handle(f.service, f.method("setIamPolicy"), resource.Stored, existing(f, func(c *ctx, s *stored[T], request *gkeonprem.SetIamPolicyRequest) (*gce.Policy, error) {
		return resource.SetPolicy(c, s, api.Convert[gce.Policy](cmp.Or(request.Policy, &gkeonprem.Policy{})))
	}))
	handle(f.service, f.method("testIamPermissions"), resource.Stored,
		existing(f, func(_ *ctx, _ *stored[T], request *gkeonprem.TestIamPermissionsRequest) (*gkeonprem.TestIamPermissionsResponse, error) {
			return &gkeonprem.TestIamPermissionsResponse{Permissions: request.Permissions}, nil
		}))
}

// existing is a method on a resource that must exist.
func existing[T, R, M any](f *family[T], answer func(*ctx, *stored[T], *R) (*M, error)) func(*ctx, *R) (*M, error) {
	return func(c *ctx, request *R) (*M, error) {
		if s := f.kind.Get(c, c.Target); s != nil {
			return answer(c, s, request)
		}
		return nil, notFound(c.Target)
	}
}

// view returns as much of a resource as the call asks for.
func view[T any](c *ctx, full *T) *T {
	if c.Query.Get("view") != "BASIC" {
		return full
	}
	basic := new(T)
	for _, field := range []string{"name", "adminClusterMembership", "bootstrapClusterMembership"} {
		*text(basic, field) = *text(full, field)
	}
	return basic
}

// collectionIn returns the scope of a call on a collection: a location, or a cluster.
func (f *family[T]) collectionIn(c *ctx) (name, error) {
	if f.parent == "" {
		return c.Target.Sibling(f.collection, ""), nil
	}
	if cluster, _ := f.families[f.parent].lookUp(c, c.Target); cluster == nil && c.Target.Name != "-" {
		return name{}, notFound(c.Target)
	}
	return c.Target.Child(f.collection, ""), nil
}

func (f *family[T]) list(c *ctx, _ *api.Empty) (answer *list[T], err error) {
	if c.Target, err = f.collectionIn(c); err != nil {
		return nil, err
	}
	names, answer := map[string]name{}, new(list[T])
	for _, n := range f.kind.Under(c, c.Target) {
		names[n.Key()] = n
	}
	items := api.FieldOf[[]*T](answer, f.collection)
	*items, answer.NextPageToken, err = resource.PageOf(c, pageSizes, names, func(n name) *T { return f.kind.Get(c, n).Resource })
	for i, item := range *items {
		(*items)[i] = view(c, item)
	}
	return answer, err
}

// queryVersions lists the versions that a new cluster may have, or that one may be upgraded to.
func (f *family[T]) queryVersions(c *ctx, _ *api.Empty) (*gkeonprem.QueryVmwareVersionConfigResponse, error) {
	current, answer := "0.0.0", &gkeonprem.QueryVmwareVersionConfigResponse{}
	if reference := c.Query.Get("upgradeConfig.clusterName"); reference != "" {
		n, ok := resource.ParsePath(reference)
		if !ok || n.Collection != f.collection {
			return nil, apierr.InvalidArgument.Errorf("upgrade_config.cluster_name must be projects/*/locations/*/%s/*.", f.collection)
		}
		if resource.IsProject(n.Project, c.Target.Project) {
			n.Project = c.Target.Project
		}
		if f.kind.Get(c, n) == nil {
			return nil, notFound(n)
		}
		current = cmp.Or(f.versionOf(c, n), current)
	}
	for _, version := range knownVersions {
		if kubernetes.CompareVersions(version, current) > 0 {
			answer.Versions = append(answer.Versions, &gkeonprem.VmwareVersionInfo{Version: version, IsInstalled: strings.HasPrefix(f.collection, "vmware")})
		}
	}
	return answer, nil
}

// checkLocation refuses a location that is not a region. A list may ask for all of them.
func checkLocation(c *ctx, isList bool) error {
	if location := c.Target.Location(); c.Target.Scope != "" && c.Catalog().FindRegion(location) == nil && (location != "-" || !isList) {
		return apierr.PermissionDenied.Errorf("Location %s is not found or access is unauthorized.", location)
	}
	return nil
}

func (s *service) serveLocations() {
	describe := func(c *ctx, region string) *gkeonprem.Location {
		return &gkeonprem.Location{
			Name: "projects/" + c.Target.Project + "/locations/" + region, LocationID: region, Labels: map[string]string{"cloud.googleapis.com/region": region},
		}
	}
	handle(s, "get", resource.Simulated, func(c *ctx, _ *api.Empty) (*gkeonprem.Location, error) { return describe(c, c.Target.Location()), nil })
	handle(s, "list", resource.Simulated, func(c *ctx, _ *api.Empty) (_ *gkeonprem.ListLocationsResponse, err error) {
		regions, answer := map[string]string{}, &gkeonprem.ListLocationsResponse{}
		for _, region := range c.Catalog().RegionNames() {
			regions[region] = region
		}
		answer.Locations, answer.NextPageToken, err = resource.PageOf(c, pageSizes, regions, func(region string) *gkeonprem.Location { return describe(c, region) })
		return answer, err
	})
}
