export interface Launcher {
  startSession(id: string, url: string): Promise<void>;
  stop(): Promise<void>;
}
