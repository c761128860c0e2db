/** Long work on the server, from its start to its result and reports. */

import type { JobName } from "../carrier";
import { Channel } from "../channel";
import { download } from "../document/effects";
import type { Effect, Message as AppMessage, Model as App, Next } from "../model";
import type { Fault, JobCommand, JobNews, Progress } from "../wire";

export const MAX_RUNS = 10_000;
/** In the order in which the server sends them. */
export const REPORT_FORMATS = ["html", "xlsx"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

/** Well under the most that the server takes in one message. */
const PIECE_BYTES = 4_000_000;

export interface Job<Request, Result> {
  request: Request;
  /** `lost` is for a connection that closed before the end. */
  state: "running" | "stopping" | "finished" | "lost";
  step: Progress | null;
  result: Result | null;
  faults: Fault[];
  reports: Blob[];
  /** What it rests on, in its page's own terms, to tell later whether it is stale. */
  basis: string;
  /** The last job with a result. It comes back if this one gives none, and can if this is cut short. */
  earlier?: Job<Request, Result>;
  /** Why a later job gave no result to replace this one's. */
  setback?: "cancelled" | "lost" | "refused";
  /** Itself as it began, for as long as a reload should begin it again. */
  asBegun?: Job<Request, Result>;
}

interface Extras<Request, Result> {
  uploads?: Blob[];
  basis?: string;
  replaces?: Job<Request, Result> | null;
}

/** What the user can ask of any job. */
export type JobOrder =
  { type: "cancel" } | { type: "bring-back" } | { type: "download"; format: ReportFormat };

export type JobMessage<Result> =
  | JobOrder
  | { type: "heard"; news: JobNews<Result> }
  | { type: "reported"; report: Blob }
  | { type: "closed" };

export function isUnderWay(job: Job<unknown, unknown> | null): boolean {
  return job?.state === "running" || job?.state === "stopping";
}

/** A job as the browser keeps it. Its progress changes nothing there. */
export function keptJob<Kept extends Job<unknown, unknown>>(job: Kept | null): Kept | null {
  return (job?.asBegun as Kept | undefined) ?? job;
}

/** Runs one job at a time. Its methods are pure: only the effects that they give touch the socket. */
export class Runner<Request, Result> {
  private readonly channel: Channel<JobCommand<Request>, JobNews<Result>>;

  constructor(
    private readonly name: JobName,
    private readonly wrap: (message: JobMessage<Result>) => AppMessage,
  ) {
    this.channel = new Channel(name);
  }

  readonly close: Effect = () => this.channel.close();

  /** Any earlier job is stopped. */
  start(
    request: Request,
    { uploads = [], basis = "", replaces }: Extras<Request, Result> = {},
  ): [Job<Request, Result>, Effect] {
    const open: Effect = (dispatch) => {
      const tell = (message: JobMessage<Result>): void => dispatch(this.wrap(message));
      this.channel.open(
        { type: "start", request },
        {
          onnews: (news) => tell({ type: "heard", news }),
          onbytes: (bytes) => tell({ type: "reported", report: new Blob([bytes]) }),
          onclose: () => tell({ type: "closed" }),
        },
      );
      for (const upload of uploads) {
        for (let at = 0; at < upload.size; at += PIECE_BYTES) {
          this.channel.send(upload.slice(at, at + PIECE_BYTES));
        }
      }
    };
    const earlier = replaces?.result
      ? { ...replaces, asBegun: undefined, earlier: undefined }
      : replaces?.earlier;
    const unheard = { step: null, result: null, faults: [], reports: [] };
    const job: Job<Request, Result> = { request, state: "running", ...unheard, basis, earlier };
    return [{ ...job, asBegun: job }, open];
  }

  /** A reload stops a job. Its seed decides its result, so it only has to begin again. */
  resume<Model extends { job: Job<Request, Result> | null }>(
    model: Model,
    uploads?: Blob[],
  ): Next<Model> {
    if (!model.job || !isUnderWay(model.job)) return [model];
    if (model.job.state === "stopping") {
      return [{ ...model, job: this.settled({ ...model.job, state: "finished" }) }];
    }
    const { request, basis } = model.job;
    const [job, start] = this.start(request, { uploads, basis, replaces: model.job });
    return [{ ...model, job }, start];
  }

  /** Passes a message to the job in a part's model. */
  update<Model extends { job: Job<Request, Result> | null }>(
    model: Model,
    message: JobMessage<Result>,
    app: App,
  ): Next<Model> {
    const { job } = model;
    if (!job) return [model];
    const changed = (fields: Partial<typeof job>): Model => ({
      ...model,
      job: this.settled({ ...job, ...fields }),
    });
    switch (message.type) {
      case "cancel":
        if (job.state !== "running") return [model];
        return [
          changed({ state: "stopping", asBegun: undefined }),
          () => this.channel.send({ type: "cancel" }),
        ];
      case "bring-back":
        return [{ ...model, job: job.earlier ?? job }];
      case "download": {
        const report = job.reports[REPORT_FORMATS.indexOf(message.format)];
        const stem = app.document.file.suggestedPath.replace(/\.toml$/i, "");
        return report
          ? [model, download(`${stem}-${this.name}.${message.format}`, report)]
          : [model];
      }
      case "heard":
        return [changed(heard(message.news))];
      case "reported":
        return [changed({ reports: [...job.reports, message.report] })];
      case "closed":
        return [isUnderWay(job) ? changed({ state: "lost" }) : model];
    }
  }

  private settled(job: Job<Request, Result>): Job<Request, Result> {
    if (isUnderWay(job)) return job;
    const { state, result, faults, reports, earlier } = job;
    const lacksReports = reports.length < REPORT_FORMATS.length;
    const isCutOff = state === "lost" || (result !== null && faults.length === 0 && lacksReports);
    const asBegun = isCutOff ? job.asBegun : undefined;
    // Only a cancelled job has forgotten how it began.
    const isShort = state === "lost" || !job.asBegun;
    if (result || !earlier) return { ...job, asBegun, earlier: isShort ? earlier : undefined };
    const setback = state === "lost" ? state : faults.length > 0 ? "refused" : "cancelled";
    return { ...earlier, faults, setback, asBegun };
  }
}

function heard<Result>(news: JobNews<Result>): Partial<Job<never, Result>> {
  switch (news.type) {
    case "progress":
      return { step: news.step, result: news.result };
    case "finished":
      return { state: "finished", result: news.result };
    case "refused":
      return { state: "finished", faults: news.faults };
  }
}
