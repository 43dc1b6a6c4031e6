/** What running a program produces: operations, the sink that hears them, and the settings that they leave. */
package dev.locus.operation;
