package compute

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// The fields that update can change in a running VM, and those for which it must restart one.
var (
	refreshFields = []string{
		"description", "labels", "metadata", "tags", "deletionProtection", "canIpForward", "resourcePolicies", "partnerMetadata",
		"shieldedInstanceIntegrityPolicy", "labelFingerprint",
	}
	restartFields = []string{
		"machineType", "guestAccelerators", "minCpuPlatform", "scheduling", "serviceAccounts", "shieldedInstanceConfig", "displayDevice",
		"advancedMachineFeatures", "reservationAffinity", "networkPerformanceConfig", "privateIpv6GoogleAccess", "keyRevocationActionType",
		"postKeyRevocationActionType", "workloadIdentityConfig", "eraseWindowsVssSignature",
	}
)

func disruptionParam(c *ctx, param string, otherwise disruption) disruption {
	for d := noEffect; d <= restart; d++ {
		if strings.HasPrefix(c.Query.Get(param), d.String()) { // RESTART_IN_PLACE is a restart too
			return d
		}
	}
	return otherwise
}

func (s *service) defineUpdate() {
	s.instances.Define("update", vmVerb{Check: s.updateInstance, Stages: []vmStage{
		{After: time.Second, Run: s.updateInstance},
		{After: stopTime, Run: s.halt}, // a stage of its own, so that it stands if the VM cannot start again
		{Run: func(c *ctx, vm *gce.Instance) error { return s.wake(c, vm, terminated) }},
		{After: startTime, Run: s.boot},
	}})
}

// updateInstance applies the request, and either finishes or begins a restart.
func (s *service) updateInstance(c *ctx, vm *gce.Instance) error {
	before, after := api.Clone(vm), resource.Request[gce.Instance](c)
	if after.NetworkInterfaces != nil && wiring(c, after) != wiring(c, vm) {
		return apierr.Invalid("resource.networkInterfaces", "", "Updating 'networkInterface' is not supported.")
	}
	disks := after.Disks
	after.NetworkInterfaces, after.Disks, after.InstanceEncryptionKey, after.SourceMachineImageEncryptionKey = nil, nil, nil, nil
	if resource.NameOf(after.SourceMachineImage) == resource.NameOf(vm.SourceMachineImage) {
		after.SourceMachineImage = ""
	}
	if err := s.instances.Replace(c, vm, after); err != nil {
		return err
	}
	if err := s.updateDisks(c, vm, disks); err != nil {
		return err
	}
	if err := firstError(c, vm, s.checkMayBeProtected, s.checkAssembly, s.refreshEffectiveMetadata); err != nil {
		return err
	}

	needed, cause := disruptionParam(c, "minimalAction", noEffect), "minimalAction"
	for _, change := range []struct {
		level  disruption
		fields []string
	}{{refresh, append([]string{"disks"}, refreshFields...)}, {restart, restartFields}} {
		for _, field := range change.fields {
			if change.level > needed && field != "labelFingerprint" && !api.TypeOf(vm).Field(field).Same(before, vm) {
				needed, cause = change.level, field
			}
		}
	}
	if isStopped(vm) {
		needed = min(needed, refresh)
	}
	switch allowed := disruptionParam(c, "mostDisruptiveAllowedAction", refresh); {
	case needed > allowed:
		return apierr.Invalid("mostDisruptiveAllowedAction", allowed, "The update needs the action %s, because of '%s'.", needed, cause)
	case needed < restart:
		return resource.ErrFinished
	case vm.Status == suspended:
		return requireStopped(c, vm)
	}
	vm.Status = stopping
	return firstError(c, vm, checkLocalSSDChoice, s.checkCanStart)
}

// wiring describes a VM's interfaces, in whatever form a client has sent them back.
func wiring(c *ctx, vm *gce.Instance) string {
	var text strings.Builder
	for _, nic := range vm.NetworkInterfaces {
		subnet, _ := resource.ParseName(nic.Subnetwork, c.Target.Project)
		fmt.Fprintln(&text, resource.LastName(nic.Network), subnet.Name, nic.NetworkIP, cmp.Or(nic.StackType, ipv4Only))
		for _, access := range nic.AccessConfigs {
			fmt.Fprintln(&text, access.Name, access.NatIP)
		}
		for _, alias := range nic.AliasIPRanges {
			fmt.Fprintln(&text, alias.SubnetworkRangeName, alias.IPCidrRange)
		}
	}
	return text.String()
}

// updateDisks attaches and detaches disks until a VM has those that are wanted, told by their device names.
func (s *service) updateDisks(c *ctx, vm *gce.Instance, wanted []*gce.AttachedDisk) error {
	if wanted == nil {
		return nil
	}
	for _, attached := range slices.Clone(vm.Disks) {
		if !slices.ContainsFunc(wanted, func(kept *gce.AttachedDisk) bool {
			return kept.DeviceName == attached.DeviceName && resource.LastName(kept.Source) == resource.LastName(attached.Source)
		}) {
			if err := s.detachDevice(c, vm, attached.DeviceName); err != nil {
				return err
			}
		}
	}
	for _, attached := range wanted {
		if kept := diskOfDevice(vm.Disks, attached.DeviceName); kept != nil {
			setAutoDelete(kept, attached.AutoDelete.Value)
		} else if err := s.attachDisk(c, vm, attached); err != nil {
			return err
		}
	}
	return nil
}
