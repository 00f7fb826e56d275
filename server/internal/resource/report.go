package resource

import "github.com/gcesim/gcesim/server/internal/api/gce"

// ReportOn makes the call's operation name another resource as its target. It still works on c.Target.
func (c *Ctx) ReportOn(target Name) {
	c.operation.TargetLink, c.operation.TargetID = describeTarget(c.At(target))
}

// Warn adds a warning to the operation whose stage is running. Anywhere else, such as in a rehearsal, it does nothing.
func (c *Ctx) Warn(warning *gce.Warning) {
	if operation := c.cloud.operations.kind.open(c, c.reportedIn); operation != nil {
		operation.Warnings = append(operation.Warnings, warning)
	}
}
