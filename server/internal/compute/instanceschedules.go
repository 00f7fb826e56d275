package compute

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/robfig/cron/v3"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// instanceSchedule is when a policy starts and stops its VMs.
type instanceSchedule struct {
	verbs       map[string]cron.Schedule // by "start" and "stop"
	location    *time.Location
	from, until time.Time
}

func (s *service) defineInstanceSchedules() {
	s.instanceSchedule = s.resourcePolicies.DefineTimer("run", s.runInstanceSchedule)
}

func parseInstanceSchedule(policy *gce.ResourcePolicyInstanceSchedulePolicy) (_ *instanceSchedule, err error) {
	const field = "resource.instanceSchedulePolicy."
	schedule := &instanceSchedule{verbs: map[string]cron.Schedule{}}
	if schedule.location, err = time.LoadLocation(policy.TimeZone); err != nil || policy.TimeZone == "Local" {
		return nil, apierr.Invalid(field+"timeZone", policy.TimeZone, "Must be the name of a zone in the tz database.")
	}
	parseCron := func(verb, member string, spec *gce.ResourcePolicyInstanceSchedulePolicySchedule) error {
		if spec == nil {
			return nil
		}
		// Google takes five plain fields, without the library's extensions.
		parsed, err := cron.NewParser(cron.Minute | cron.Hour | cron.Dom | cron.Month | cron.Dow).Parse(strings.ReplaceAll(spec.Schedule, "=", "!"))
		if err != nil {
			return apierr.Invalid(field+member+".schedule", spec.Schedule, "Must be a cron expression with five fields.")
		}
		schedule.verbs[verb] = parsed
		return nil
	}
	err = cmp.Or(
		parseCron("start", "vmStartSchedule", policy.VmStartSchedule), parseCron("stop", "vmStopSchedule", policy.VmStopSchedule),
		parseTime(field+"startTime", policy.StartTime, &schedule.from), parseTime(field+"expirationTime", policy.ExpirationTime, &schedule.until))
	if err == nil && len(schedule.verbs) == 0 {
		err = apierr.Required(field + "vmStartSchedule")
	}
	return schedule, err
}

// parseTime reads an optional timestamp.
func parseTime(field, text string, into *time.Time) (err error) {
	if *into, err = time.Parse(time.RFC3339, text); err != nil && text != "" {
		return apierr.Invalid(field, text, "Must be a timestamp in the format of RFC 3339.")
	}
	return nil
}

// next returns the first run after a time and its verb, or the zero time if there is none.
func (schedule *instanceSchedule) next(after time.Time) (at time.Time, verb string) {
	if after.Before(schedule.from) {
		after = schedule.from.Add(-time.Second)
	}
	for _, candidate := range sortedKeys(schedule.verbs) { // so a stop wins a tie
		run := schedule.verbs[candidate].Next(after.In(schedule.location))
		if !run.IsZero() && (schedule.until.IsZero() || !run.After(schedule.until)) && (at.IsZero() || !run.After(at)) {
			at, verb = run.UTC(), candidate
		}
	}
	return at, verb
}

// planInstanceSchedule sets the timer of c.Target, a policy, for its next run or else for its expiry.
func (s *service) planInstanceSchedule(c *ctx, policy *gce.ResourcePolicy) error {
	if policy.InstanceSchedulePolicy == nil {
		return nil
	}
	schedule, err := parseInstanceSchedule(policy.InstanceSchedulePolicy)
	if err != nil {
		return err
	}
	status := ensure(&ensure(&policy.ResourceStatus).InstanceSchedulePolicy)
	at, _ := schedule.next(c.Now())
	switch status.NextRunStartTime = ""; {
	case !at.IsZero():
		if status.NextRunStartTime = resource.FormatTime(at); policy.Status == "EXPIRED" {
			policy.Status = ready
		}
	case schedule.until.After(c.Now()):
		at = schedule.until
	case !schedule.until.IsZero():
		policy.Status = "EXPIRED"
	}
	s.instanceSchedule.Set(c, policy, at)
	return nil
}

func (s *service) runInstanceSchedule(c *ctx, _ *gce.ResourcePolicy) error {
	return s.resourcePolicies.Update(c, c.Target, func(c *ctx, policy *gce.ResourcePolicy) error {
		schedule, err := parseInstanceSchedule(policy.InstanceSchedulePolicy)
		if err != nil {
			return err
		}
		if at, verb := schedule.next(c.Now().Add(-time.Second)); at.Equal(c.Now()) {
			policy.ResourceStatus.InstanceSchedulePolicy.LastRunStartTime = c.Timestamp()
			for _, user := range slices.Collect(c.Users(c.Target)) {
				if status := s.instances.Get(c, user).Status; verb == "start" && status == terminated || verb == "stop" && status == running {
					s.instances.Start(c.At(user), verb, &gce.Operation{User: resource.System})
				}
			}
		}
		return s.planInstanceSchedule(c, policy)
	})
}
