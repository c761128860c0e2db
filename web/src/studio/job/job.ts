/** Long work on the server, from its start to its result and reports. */

import { Channel } from "../channel";
import { download } from "../document/effects";
import type { Effect, Message as AppMessage, Model as App, Next } from "../model";
import type { JobName } from "../server";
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
}

/** What the user can ask of any job. */
export type JobOrder = { type: "cancel" } | { type: "download"; format: ReportFormat };

export type JobMessage<Result> =
  | JobOrder
  | { type: "heard"; news: JobNews<Result> }
  | { type: "reported"; report: Blob }
  | { type: "closed" };

export function isUnderWay(job: Job<unknown, unknown> | null): boolean {
  return job?.state === "running" || job?.state === "stopping";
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
  start(request: Request, uploads: Blob[] = []): [Job<Request, Result>, Effect] {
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
    return [{ request, state: "running", step: null, result: null, faults: [], reports: [] }, open];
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
      job: { ...job, ...fields },
    });
    switch (message.type) {
      case "cancel":
        if (job.state !== "running") return [model];
        return [changed({ state: "stopping" }), () => this.channel.send({ type: "cancel" })];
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
