/** A course's database: its connections, its migrations and one class for each table. The same SQL serves SQLite and PostgreSQL. */
package dev.locus.service.store;
