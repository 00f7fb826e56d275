// Package onprem serves GKE On-Prem: clusters and node pools on VMware and on bare metal. Their machines
// are in the customer's own data centre, so nothing of them shows in Compute.
package onprem

import (
	"fmt"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gkeonprem"
	"github.com/gcesim/gcesim/server/internal/resource"
)

type (
	ctx  = resource.Ctx
	name = resource.Name
)

// Google publishes no durations for these.
const (
	clusterTime = 10 * time.Minute
	poolTime    = 3 * time.Minute
)

type service struct {
	registry   *resource.Registry
	operations *resource.Kind[operation]
	families   map[string]anyFamily // by collection
}

// Register serves every method of the API.
func Register(registry *resource.Registry) {
	s := &service{registry: registry, families: map[string]anyFamily{}}
	s.declareOperations()
	s.serveLocations()
	declare(s, family[gkeonprem.VmwareAdminCluster]{
		collection: "vmwareAdminClusters", version: "onPremVersion", takes: clusterTime, check: checkVmwareAdminCluster,
	})
	declare(s, family[gkeonprem.VmwareCluster]{
		collection: "vmwareClusters", pools: "vmwareNodePools", version: "onPremVersion", takes: clusterTime, check: checkVmwareCluster,
		required: []string{"adminClusterMembership", "onPremVersion"},
	})
	declare(s, family[gkeonprem.VmwareNodePool]{
		collection: "vmwareNodePools", parent: "vmwareClusters", version: "onPremVersion", takes: poolTime, check: checkVmwarePool,
		required: []string{"config", "config.imageType"}, start: startVmwarePool, enrolled: `{"config": {"imageType": "ubuntu_containerd"}}`,
	})
	declare(s, family[gkeonprem.BareMetalAdminCluster]{collection: "bareMetalAdminClusters", version: "bareMetalVersion", takes: clusterTime})
	declare(s, family[gkeonprem.BareMetalCluster]{
		collection: "bareMetalClusters", pools: "bareMetalNodePools", version: "bareMetalVersion", takes: clusterTime, upserts: true,
		required: []string{"adminClusterMembership", "bareMetalVersion", "controlPlane", "loadBalancer", "networkConfig", "storage"},
	})
	declare(s, family[gkeonprem.BareMetalNodePool]{
		collection: "bareMetalNodePools", parent: "bareMetalClusters", takes: poolTime, check: checkBareMetalPool, upserts: true,
		required: []string{"nodePoolConfig", "nodePoolConfig.nodeConfigs"},
	})
}

// handle serves a method, if the API has it. Its id is given from below locations.
func handle[R, M any](s *service, id string, level resource.Level, answer func(*ctx, *R) (*M, error)) {
	if method := gkeonprem.Methods.Find("gkeonprem.projects.locations." + id); method != nil {
		resource.HandleProto(s.registry, method, level, func(c *ctx, request *R) (*M, error) {
			if err := checkLocation(c, strings.HasSuffix(id, "list")); err != nil {
				return nil, err
			}
			var message *M
			injected, err := c.UnlessFaulted(func() (err error) {
				message, err = answer(c, request)
				return err
			})
			if undone, isOperation := any(message).(*gkeonprem.Operation); isOperation && injected != nil {
				*undone = *s.newOperation(c, strings.Replace(method.Verb(), "patch", "update", 1))
				s.finishOperation(c, undone.Name, nil, injected)
			}
			return message, err
		})
	}
}

// typed returns a message as a google.protobuf.Any.
func typed(message any) (fields map[string]api.Raw) {
	messageType := "google.cloud.gkeonprem.v1." + api.TypeOf(message).Name()
	if _, empty := message.(*gkeonprem.Empty); empty {
		messageType = "google.protobuf.Empty"
	}
	var holder struct {
		Fields map[string]api.Raw `api:"fields"`
	}
	api.Merge(&holder, fmt.Appendf(nil, `{"fields": %s}`, api.Encode(message, api.V1)))
	holder.Fields["@type"] = api.Raw(`"type.googleapis.com/` + messageType + `"`)
	return holder.Fields
}

// text returns one of the string fields that the kinds have in common, or a spare one if this kind lacks it.
func text(message any, field string) *string {
	if found := api.FieldOf[string](message, field); found != nil {
		return found
	}
	return new(string)
}
