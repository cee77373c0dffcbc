/** The build defines it. */
declare const WORKER_SOURCE: string;
