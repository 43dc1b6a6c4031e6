/** What running a program produces: operations, the sink that receives them, and the settings that they change. */
package dev.locus.operation;
