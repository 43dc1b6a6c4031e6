/** What stands before the routes: keys, rates, the memory budget, reading bodies, and cutting off slow clients. */
package dev.locus.service.http.intake;
