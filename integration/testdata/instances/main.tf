variable "changed" {
  type    = bool
  default = false
}

resource "google_compute_network" "vpc" {
  name                    = "vpc"
  auto_create_subnetworks = false
}

resource "google_compute_subnetwork" "dual" {
  name             = "dual"
  network          = google_compute_network.vpc.id
  ip_cidr_range    = "10.10.0.0/24"
  stack_type       = "IPV4_IPV6"
  ipv6_access_type = "EXTERNAL"
  secondary_ip_range {
    range_name    = "pods"
    ip_cidr_range = "10.20.0.0/16"
  }
}

resource "google_compute_resource_policy" "office" {
  name = "office"
  instance_schedule_policy {
    time_zone = "Europe/Berlin"
    vm_start_schedule {
      schedule = "0 8 1 1 *"
    }
  }
}

resource "google_compute_address" "full" {
  name         = "full"
  network_tier = "STANDARD"
}

resource "google_compute_instance" "full" {
  name                      = "full"
  description               = var.changed ? "After" : "Before"
  hostname                  = "full.example.com"
  machine_type              = var.changed ? "n1-standard-8" : "n1-standard-4"
  min_cpu_platform          = var.changed ? "Intel Skylake" : "Intel Broadwell"
  can_ip_forward            = var.changed
  enable_display            = var.changed
  allow_stopping_for_update = true
  resource_policies         = var.changed ? [] : [google_compute_resource_policy.office.self_link]
  tags                      = ["web"]
  labels                    = { env = "test" }
  metadata                  = { role = "web" }

  boot_disk {
    device_name = "root"
    auto_delete = true
    initialize_params {
      image  = "debian-cloud/debian-12"
      size   = 20
      type   = "pd-balanced"
      labels = { disk = "boot" }
    }
  }
  network_interface {
    subnetwork = google_compute_subnetwork.dual.id
    network_ip = "10.10.0.20"
    nic_type   = "GVNIC"
    stack_type = "IPV4_IPV6"
    access_config {
      nat_ip                 = google_compute_address.full.address
      network_tier           = "STANDARD"
      public_ptr_domain_name = var.changed ? "full.example.com." : null
    }
    ipv6_access_config {
      network_tier = "PREMIUM"
    }
    alias_ip_range {
      subnetwork_range_name = "pods"
      ip_cidr_range         = var.changed ? "10.20.8.0/24" : "/24"
    }
  }
  network_interface {
    network = "default"
  }
  guest_accelerator {
    type  = "nvidia-tesla-t4"
    count = 1
  }
  scheduling {
    on_host_maintenance         = "TERMINATE"
    automatic_restart           = !var.changed
    instance_termination_action = "STOP"
    max_run_duration {
      seconds = 86400
    }
  }
  service_account {
    email  = "app@demo.iam.gserviceaccount.com"
    scopes = var.changed ? ["cloud-platform"] : ["storage-ro", "logging-write"]
  }
  shielded_instance_config {
    enable_secure_boot = var.changed
  }
  advanced_machine_features {
    threads_per_core             = var.changed ? 1 : 2
    enable_nested_virtualization = true
  }
  reservation_affinity {
    type = "NO_RESERVATION"
  }
}

resource "google_compute_instance" "spot" {
  name                    = var.changed ? "spot-2" : "spot"
  machine_type            = "n2d-standard-2"
  metadata_startup_script = "echo hello"
  boot_disk {
    initialize_params {
      image = "ubuntu-os-cloud/ubuntu-2204-lts"
    }
  }
  scratch_disk {
    interface = "NVME"
  }
  network_interface {
    network = "default"
  }
  confidential_instance_config {
    enable_confidential_compute = true
  }
  scheduling {
    provisioning_model          = "SPOT"
    preemptible                 = true
    automatic_restart           = false
    on_host_maintenance         = "TERMINATE"
    instance_termination_action = "DELETE"
  }
}

resource "google_compute_instance_template" "node" {
  name                 = var.changed ? "node-2" : "node-1"
  description          = "A template"
  instance_description = "A node"
  machine_type         = "n2-standard-2"
  min_cpu_platform     = "Intel Cascade Lake"
  can_ip_forward       = true
  tags                 = ["node"]
  labels               = { env = "test" }
  metadata             = { role = "node" }

  disk {
    source_image = "debian-cloud/debian-12"
    boot         = true
    disk_type    = "pd-balanced"
    disk_size_gb = 20
    labels       = { disk = "boot" }
  }
  disk {
    device_name  = "data"
    disk_size_gb = 30
    disk_encryption_key {
      kms_key_self_link = "projects/demo/locations/us-central1/keyRings/ring/cryptoKeys/key"
    }
  }
  network_interface {
    subnetwork = google_compute_subnetwork.dual.id
    access_config {}
    alias_ip_range {
      subnetwork_range_name = "pods"
      ip_cidr_range         = "/26"
    }
  }
  service_account {
    scopes = ["cloud-platform"]
  }
  scheduling {
    automatic_restart   = false
    on_host_maintenance = "TERMINATE"
  }
  shielded_instance_config {
    enable_secure_boot = true
  }
  lifecycle {
    create_before_destroy = true
  }
}

resource "google_compute_instance_from_template" "node" {
  name                     = "node"
  source_instance_template = google_compute_instance_template.node.self_link_unique
  can_ip_forward           = false
  labels                   = { env = var.changed ? "prod" : "test" }
  lifecycle {
    ignore_changes = [source_instance_template]
  }
}

resource "google_compute_disk" "extra" {
  name = "extra"
  size = 10
}

resource "google_compute_attached_disk" "extra" {
  instance    = google_compute_instance_from_template.node.id
  disk        = google_compute_disk.extra.id
  device_name = "extra"
  mode        = var.changed ? "READ_ONLY" : "READ_WRITE"
}
