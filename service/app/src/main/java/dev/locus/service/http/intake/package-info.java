/**
 * What runs before the routes: API keys, rate limits, the memory budget, reading bodies, and closing slow connections.
 */
package dev.locus.service.http.intake;
