variable "changed" {
  type    = bool
  default = false
}

resource "google_compute_network" "vpc" {
  name                    = "vpc"
  auto_create_subnetworks = false
}

resource "google_compute_subnetwork" "subnet" {
  name          = "subnet"
  network       = google_compute_network.vpc.id
  ip_cidr_range = "10.10.0.0/24"
}

resource "google_compute_firewall" "web" {
  name          = "web"
  network       = google_compute_network.vpc.name
  source_ranges = ["0.0.0.0/0"]
  target_tags   = ["web"]
  allow {
    protocol = "tcp"
    ports    = var.changed ? ["443"] : ["80"]
  }
}

resource "google_compute_address" "web" {
  name   = "web"
  labels = { env = "test" }
}

resource "google_compute_disk" "data" {
  name = "data"
  type = "pd-ssd"
  size = var.changed ? 30 : 20
}

resource "google_compute_instance" "web" {
  name                      = "web"
  machine_type              = var.changed ? "e2-medium" : "e2-small"
  allow_stopping_for_update = true
  tags                      = var.changed ? ["web", "api"] : ["web"]
  labels                    = { env = var.changed ? "prod" : "test" }
  metadata                  = { role = var.changed ? "api" : "web" }

  boot_disk {
    initialize_params {
      image = "debian-cloud/debian-12"
    }
  }
  attached_disk {
    source = google_compute_disk.data.id
  }
  network_interface {
    subnetwork = google_compute_subnetwork.subnet.id
    access_config {
      nat_ip = google_compute_address.web.address
    }
  }
}
