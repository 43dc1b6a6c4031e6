/** Reads files of settings, in YAML or JSON, and checks them against their JSON schemas. */
package dev.locus.service.settings;
