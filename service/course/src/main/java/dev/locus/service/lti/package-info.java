/** LTI 1.3 as a tool: the login, launches, Deep Linking and scores. It is the only code that calls another server. */
package dev.locus.service.lti;
