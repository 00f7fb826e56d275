package compute

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// maxBulkCount is Google's limit on the VMs of one request.
const maxBulkCount = 5000

func (s *service) defineBulkInsert() {
	s.instances.DefineOnCollection("bulkInsert", provisionTime+bootTime+time.Second, func(operation *gce.Operation) {
		for _, status := range ensure(&operation.InstancesBulkInsertOperationMetadata).PerLocationStatus {
			if operation.Status == "DONE" {
				status.Status = "DONE"
			}
		}
	}, s.bulkInsert)
}

// bulk is one bulkInsert in progress.
type bulk struct {
	request *gce.BulkInsertInstanceResource
	// choices are the properties to try for each VM, best first.
	choices []*gce.InstanceProperties
	// room is how many more VMs each zone may take. zones holds its keys, the roomiest first.
	room  map[string]int
	zones []string
	made  []name
}

func (s *service) bulkInsert(c *ctx, operation *gce.Operation) (err error) {
	b := &bulk{request: resource.Request[gce.BulkInsertInstanceResource](c)}
	count := b.request.Count.Value
	least := b.request.MinCount.Or(count)
	if err := cmp.Or(apierr.InRange("resource.count", count, 1, maxBulkCount), apierr.InRange("resource.minCount", least, 1, count)); err != nil {
		return err
	}
	names, err := s.bulkNames(c, b.request)
	if err != nil {
		return err
	}
	if err := cmp.Or(s.chooseProperties(c, b), chooseZones(c, b)); err != nil {
		return err
	}

	var obstacle *apierr.Error
	for _, vmName := range names {
		err := s.placeOne(c, b, vmName)
		if obstacle = apierr.As(err); err != nil && (obstacle == nil || !obstacle.Deferred) {
			return err
		} else if err != nil {
			break
		}
	}
	operation.OperationGroupID = c.NewUUID()
	enough := int64(len(b.made)) >= least
	b.report(operation, int(count), enough)
	switch {
	case !enough && (obstacle.Quota != nil || obstacle.Status == http.StatusServiceUnavailable): // unlike a single insert, refused at once
		return obstacle.InCall()
	case !enough:
		failure := apierr.Failed("VM_MIN_COUNT_NOT_REACHED", "Requested minimum count of %d VMs could not be created.", least)
		failure.Others = []*apierr.Error{obstacle}
		return failure
	}
	for _, n := range b.made {
		s.instances.Start(c.At(n), "insert", &gce.Operation{OperationGroupID: operation.OperationGroupID})
	}
	return nil
}

// report puts each zone's counts in the operation. VMs that could not be made count against the first zone.
func (b *bulk) report(operation *gce.Operation, wanted int, kept bool) {
	made := map[string]int{b.zones[0]: 0}
	for _, n := range b.made {
		made[n.Zone()]++
	}
	for zone, count := range made {
		status := &gce.BulkInsertOperationStatus{Status: creating, CreatedVmCount: api.Some(count), TargetVmCount: api.Some(count)}
		if failed := wanted - len(b.made); zone == b.zones[0] && failed > 0 {
			status.FailedToCreateVmCount, status.TargetVmCount = api.Some(failed), api.Some(count+failed)
		}
		if !kept {
			status.Status, status.DeletedVmCount = "ROLLING_BACK", api.Some(count)
		}
		setEntry(&ensure(&operation.InstancesBulkInsertOperationMetadata).PerLocationStatus, "zones/"+zone, status)
	}
}

// placeOne makes a VM with the first of its choices, and in the first zone, that will have it.
func (s *service) placeOne(c *ctx, b *bulk, vmName string) error {
	zones, err := b.zones, error(apierr.Failed(apierr.Stockout, "The zones that the location policy allows are full."))
	switch shape := cmp.Or(b.request.LocationPolicy, &gce.LocationPolicy{}).TargetShape; {
	case shape == "BALANCED":
		zones = slices.Concat(zones[len(b.made)%len(zones):], zones[:len(b.made)%len(zones)])
	case shape != "ANY" && len(b.made) > 0:
		zones = []string{b.made[0].Zone()}
	}
	for _, properties := range b.choices {
		for _, zone := range zones {
			if b.room[zone] == 0 {
				continue
			}
			at := c.At(c.Target.InZone(zone, "instances", vmName))
			vm := instanceFrom(at, properties)
			if vm.Name = vmName; b.request.PerInstanceProperties[vmName] != nil {
				vm.Hostname = b.request.PerInstanceProperties[vmName].Hostname
			}
			if err = c.Try(func() error { return s.instances.Insert(at, vm) }); err == nil {
				b.made, b.room[zone] = append(b.made, at.Target), b.room[zone]-1
			}
			if !apierr.IsDeferred(err) {
				return apierr.Reword(err, func(field string) string {
					return strings.Replace(field, "resource.", "resource.instanceProperties.", 1)
				})
			}
		}
	}
	return err
}

// bulkNames returns the names that were given, and then the pattern's, from above the highest that exists.
func (s *service) bulkNames(c *ctx, request *gce.BulkInsertInstanceResource) ([]string, error) {
	const field = "resource.namePattern"
	names, count, pattern := sortedKeys(request.PerInstanceProperties), int(request.Count.Value), request.NamePattern
	switch {
	case len(names) > count || pattern == "" && len(names) < count:
		return nil, apierr.Invalid("resource.count", count, "Without a name pattern, it must be the number of perInstanceProperties.")
	case pattern == "":
		return names, nil
	}
	digits := strings.Count(pattern, "#")
	prefix, suffix, found := strings.Cut(pattern, strings.Repeat("#", digits))
	if digits == 0 || digits > 18 || !found {
		return nil, apierr.Invalid(field, pattern, "The pattern must contain one continuous sequence of up to 18 '#' characters.")
	}
	number := 0
	for _, zone := range c.Catalog().ZoneNames() {
		if zone != c.Target.Zone() && "regions/"+catalog.RegionOf(zone) != c.Target.Scope {
			continue
		}
		for _, n := range c.StartingWith(c.Target.InZone(zone, s.instances.Collection, prefix)) {
			middle, fits := strings.CutSuffix(n.Name[len(prefix):], suffix)
			if taken, err := strconv.Atoi(middle); err == nil && fits && len(middle) == digits {
				number = max(number, taken)
			}
		}
	}
	for len(names) < count {
		number++
		if names = append(names, fmt.Sprintf("%s%0*d%s", prefix, digits, number, suffix)); len(strconv.Itoa(number)) > digits {
			return nil, apierr.Invalid(field, pattern, "The pattern has too few digits for %d more instances.", count)
		}
	}
	return names, nil
}

func (s *service) chooseProperties(c *ctx, b *bulk) error {
	properties := b.request.InstanceProperties
	if reference := b.request.SourceInstanceTemplate; reference != "" {
		template, err := s.resolveTemplate(c, "resource.sourceInstanceTemplate", reference)
		if err != nil {
			return err
		}
		if properties = api.Clone(template.Properties); b.request.InstanceProperties != nil {
			api.Merge(properties, api.Encode(b.request.InstanceProperties, api.AnyVersion))
		}
	}
	if properties == nil {
		return apierr.Required("resource.instanceProperties")
	}
	if slices.ContainsFunc(properties.Disks, holdsKey) {
		return apierr.Invalid("resource.instanceProperties.disks", "", "Instances with customer supplied encryption keys cannot be created in bulk.")
	}
	if err := mustBeName("resource.instanceProperties.machineType", "Machine type", properties.MachineType); err != nil {
		return err
	}
	b.choices = rankChoices(properties, cmp.Or(b.request.InstanceFlexibilityPolicy, &gce.InstanceFlexibilityPolicy{}))
	return nil
}

func chooseZones(c *ctx, b *bulk) error {
	const field = "resource.locationPolicy"
	policy := cmp.Or(b.request.LocationPolicy, &gce.LocationPolicy{})
	b.room = map[string]int{}
	for _, zone := range c.Catalog().FindRegion(c.Target.Region()).ZoneNames() {
		listed := func(z *gce.LocationPolicyZoneConfiguration) bool { return resource.LastName(z.Zone) == zone }
		if cmp.Or(c.Target.Zone(), zone) == zone && (len(policy.Zones) == 0 || slices.ContainsFunc(policy.Zones, listed)) {
			b.room[zone] = maxBulkCount
		}
	}
	for _, location := range sortedKeys(policy.Locations) {
		if err := checkZoneInRegion(c, field+".locations", location); err != nil {
			return err
		}
		switch zone, wish := resource.LastName(location), policy.Locations[location]; {
		case wish.Preference == "DENY":
			delete(b.room, zone)
		case wish.Constraints != nil && b.room[zone] > 0:
			b.room[zone] = max(0, wish.Constraints.MaxCount.Value)
		}
	}
	if b.zones = sortedKeys(b.room); len(b.zones) == 0 {
		return apierr.Invalid(field, "", "The policy allows no zone.")
	}
	slices.SortStableFunc(b.zones, func(x, y string) int { return b.room[y] - b.room[x] })
	return nil
}
