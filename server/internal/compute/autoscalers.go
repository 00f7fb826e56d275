package compute

import (
	"cmp"
	"fmt"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const (
	autoscalingField = "resource.autoscalingPolicy."
	modeOn, modeOff  = "ON", "OFF"
	// autoscalerReactionTime is how long an autoscaler takes to undo someone else's change of size.
	autoscalerReactionTime = time.Minute
)

func (s *service) declareAutoscalers() {
	s.autoscalers = resource.Declare(s.registry, resource.Kind[gce.Autoscaler]{
		Collection: "autoscalers", Noun: "autoscaler", Resources: []string{"autoscalers", "regionAutoscalers"},
		Standard: crud | resource.Patch | resource.IAM, OperationPrefix: "compute.autoscalers.",
		Refs:  []resource.Ref{{Field: "target", To: "instanceGroupManagers", NeedsURL: true}},
		Usage: func(_ *ctx, a *gce.Autoscaler, use useQuota) { useByScope(use, "AUTOSCALERS", a.Region) },
		Check: resource.InTurn(checkReplicas, checkSignals, checkScaleInControl, checkScalingSchedules),
		Create: func(c *ctx, a *gce.Autoscaler) error {
			a.Status = "PENDING"
			return s.attachAutoscaler(c, a)
		},
		Patched: readAutoscalerPatch,
		Changed: func(c *ctx, before, after *gce.Autoscaler) error {
			if before.Target == after.Target {
				return nil
			}
			return cmp.Or(s.detachAutoscaler(c, before), s.attachAutoscaler(c, after))
		},
		Release: s.detachAutoscaler,
		Import:  s.autoscalerImport(),
		Watch: func(c *ctx, progress resource.Progress) {
			if a := s.autoscalers.Get(c, c.Target); a != nil && progress.Done {
				s.controller.autoscale.After(c, a, 0)
			}
		},
	})
	s.controller.autoscale = s.autoscalers.DefineUpdateTimer("autoscale", s.autoscale)
	s.controller.correctSize = s.autoscalers.DefineUpdateTimer("correctSize", s.autoscale)
	resource.OnEvent(s.autoscalers, "load", "autoscaler", s.takeLoad)
}

// autoscaler returns the group's autoscaler, or nil, and a context whose target it is.
func (g *group) autoscaler() (*ctx, *gce.Autoscaler) {
	if g.manager.Status.Autoscaler == "" {
		return nil, nil
	}
	n := resource.NameOf(g.manager.Status.Autoscaler)
	return g.c.At(n), g.autoscalers.Get(g.c, n)
}

func (s *service) attachAutoscaler(c *ctx, a *gce.Autoscaler) error {
	switch {
	case a.Target == "":
		return apierr.Required("resource.target")
	case resource.NameOf(a.Target).Scope != c.Target.Scope:
		return apierr.Invalid("resource.target", a.Target, "The managed instance group must be in the same zone or region as the autoscaler.")
	}
	return s.managers.Update(c, resource.NameOf(a.Target), func(at *ctx, m *manager) error {
		if m.Status.Autoscaler != "" {
			return apierr.InUse("instance_group_manager", at.Target, resource.NameOf(m.Status.Autoscaler))
		}
		m.Status.Autoscaler = a.SelfLink
		// The size that the group has counts as a recommendation, so it does not shrink at once.
		scalingRecord.Set(c, a, scalingState{Signals: history{{Size: m.TargetSize.Value}}, Recommendations: history{{Size: m.TargetSize.Value}}})
		g := s.group(at, m)
		return g.checkMayBeStateful(g.isStateful(g.census()))
	})
}

func (s *service) detachAutoscaler(c *ctx, a *gce.Autoscaler) error {
	s.managers.UpdateIfPresent(c, resource.NameOf(a.Target), func(m *manager) { m.Status.Autoscaler = "" })
	return nil
}

// readAutoscalerPatch lets a percentage take the place of a fixed number, and the reverse.
func readAutoscalerPatch(c *ctx, _, after *gce.Autoscaler) {
	sent := resource.Request[gce.Autoscaler](c).AutoscalingPolicy
	if sent != nil && sent.ScaleInControl != nil && isGiven(sent.ScaleInControl.MaxScaledInReplicas) {
		after.AutoscalingPolicy.ScaleInControl.MaxScaledInReplicas = sent.ScaleInControl.MaxScaledInReplicas
	}
}

func checkReplicas(_ *ctx, a *gce.Autoscaler) error {
	policy := a.AutoscalingPolicy
	if policy == nil || !policy.MaxNumReplicas.Set {
		return apierr.Required(autoscalingField + "maxNumReplicas")
	}
	most := policy.MaxNumReplicas.Value
	policy.MinNumReplicas.Default(max(0, min(2, most)))
	policy.CoolDownPeriodSec.Default(60)
	orDefault(&policy.Mode, modeOn)
	if most < policy.MinNumReplicas.Value {
		return apierr.Invalid(autoscalingField+"maxNumReplicas", most, "The maximum number of replicas must not be lower than the minimum number of replicas.")
	}
	return cmp.Or(notNegative(autoscalingField+"minNumReplicas", policy.MinNumReplicas), notNegative(autoscalingField+"coolDownPeriodSec", policy.CoolDownPeriodSec),
		notNegative(autoscalingField+"stabilizationPeriodSec", policy.StabilizationPeriodSec))
}

func checkSignals(_ *ctx, a *gce.Autoscaler) error {
	policy := a.AutoscalingPolicy
	positive := func(field string, value api.Opt[float64]) error {
		if value.Value <= 0 {
			return apierr.Invalid(autoscalingField+field, value.Value, "Must be greater than 0")
		}
		return nil
	}
	if policy.LoadBalancingUtilization == nil && len(policy.CustomMetricUtilizations)+len(policy.ScalingSchedules) == 0 {
		ensure(&policy.CPUUtilization)
	}
	var mistakes []error
	if cpu := policy.CPUUtilization; cpu != nil {
		const field = "cpuUtilization.utilizationTarget"
		cpu.UtilizationTarget.Default(0.6)
		orDefault(&cpu.PredictiveMethod, "NONE")
		mistakes = append(mistakes, positive(field, cpu.UtilizationTarget), apierr.InRange(autoscalingField+field, cpu.UtilizationTarget.Value, 0, 1))
	}
	if balancing := policy.LoadBalancingUtilization; balancing != nil {
		balancing.UtilizationTarget.Default(0.8)
		mistakes = append(mistakes, positive("loadBalancingUtilization.utilizationTarget", balancing.UtilizationTarget))
	}
	for i, custom := range policy.CustomMetricUtilizations {
		switch field := fmt.Sprintf("customMetricUtilizations[%d].", i); {
		case custom.Metric == "":
			return apierr.Required(autoscalingField + field + "metric")
		case custom.UtilizationTarget.Set == custom.SingleInstanceAssignment.Set:
			return apierr.Invalid(autoscalingField+field+"metric", custom.Metric, "Exactly one of utilizationTarget and singleInstanceAssignment must be specified.")
		case custom.UtilizationTarget.Set:
			mistakes = append(mistakes, positive(field+"utilizationTarget", custom.UtilizationTarget))
		default:
			mistakes = append(mistakes, positive(field+"singleInstanceAssignment", custom.SingleInstanceAssignment))
		}
	}
	return cmp.Or(mistakes...)
}

// scaleInControl returns how many members may go within how long. Beta has a second name for it.
func scaleInControl(policy *gce.AutoscalingPolicy) (*amount, api.Opt[int]) {
	if control := policy.ScaleInControl; control != nil {
		return control.MaxScaledInReplicas, control.TimeWindowSec
	}
	if control := policy.ScaleDownControl; control != nil {
		return control.MaxScaledDownReplicas, control.TimeWindowSec
	}
	return nil, api.Opt[int]{}
}

func checkScaleInControl(_ *ctx, a *gce.Autoscaler) error {
	const field = autoscalingField + "scaleInControl."
	most, window := scaleInControl(a.AutoscalingPolicy)
	return cmp.Or(checkAmount(field+"maxScaledInReplicas", most), notNegative(field+"timeWindowSec", window))
}
