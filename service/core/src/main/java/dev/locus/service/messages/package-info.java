/** Everything that Locus says, in each language, and the handling of users' text. */
package dev.locus.service.messages;
